//! An edit changes a spec's text as a person would.

use super::*;

#[test]
fn an_edit_changes_only_its_own_lines() {
    let check = |before: &str, key: &str, to: Value, after: &str| {
        assert_eq!(Client::new().set(before, key, to), after, "{key}");
    };
    check(BOOK, "seed", json!(2), &BOOK.replace("= 1 ", "= 2 "));
    check(BOOK, "section.0.variant", json!("arrow"), &BOOK.replace("Classic", "arrow"));
    check(BOOK, "title", Value::Null, &BOOK.replace("title = \"Mine\"\n", ""));
    check(BOOK, "seed", Value::Null, &BOOK.replace("seed", "# seed"));
    check(BOOK, "page.booklet", Value::Null, BOOK);
    check(BOOK, "cover", json!({}), &format!("{BOOK}\n[cover]\n"));
    check(BOOK, "style.grid.thin", json!(1.5), &format!("{BOOK}\n[style.grid]\nthin = 1.5\n"));
    let two = format!("{BOOK}\n[[section]]\nvariant = \"killer\"\ncount = 2\n");
    check(BOOK, "section.1", json!({ "count": 2, "variant": "killer" }), &two);
    check(&two, "section.1", Value::Null, BOOK);
    check("[page]\nper-page = 2\n", "page.per_page", Value::Null, "");
    check("[cover]\ncolor = 1\n", "cover.colour", Value::Null, "[cover]\n");
    check("page.paper = 1\n", "page.rule", json!(true), "page.paper = 1\npage.rule = true\n");
    check("cover = true # on\n", "cover.puzzle", json!(2), "cover = { puzzle = 2 } # on\n");
    check("text = [{ qr = 1 }]\n", "text.0.qr", json!(false), "text = [{ qr = false }]\n");
    check("# Head.\n\n[cover]\n\n[page]\n", "cover", Value::Null, "# Head.\n\n\n[page]\n");

    let before = "# Head.\n\n# A\n[[text]]\nqr = 1\n\n[[text]]\nqr = 2\n";
    let after = "# Head.\n\n[[text]]\nqr = 2\n\n# A\n[[text]]\nqr = 1\n";
    assert_eq!(Client::new().edit(before, &json!([{ "key": "text.0", "swap": 1 }])), after);
}

#[test]
fn a_table_that_is_turned_off_comes_back_whole() {
    let mut client = Client::new();
    for cover in [
        "cover = true  # on\n[page]\n",
        "cover.colour = 'red'\ntitle = 'A'\ncover.puzzle = 2\n",
        "[Cover]  # mine\n# A remark.\nback_text = \"\"\"\n[a]\n\nb\"\"\"\n\n[page]\nrule = true\n",
        "title = 'A'\r\n[cover]\r\n",
    ] {
        let off = client.edit(cover, &json!([{ "key": "cover", "on": false }]));
        let mut values = values::read(cover).unwrap();
        values.as_object_mut().unwrap().remove("cover");
        assert_eq!(values::read(&off), Some(values), "{off}");
        assert_eq!(client.edit(&off, &json!([{ "key": "cover", "on": true }])), cover);
    }
    let on = json!([{ "key": "cover", "on": true }]);
    assert_eq!(client.edit("cover = false\n", &on), "cover = {}\n");
}

#[test]
fn the_comments_in_a_list_stay_with_their_items() {
    let before = "exclude = [  # Old.\n  'a',  # First.\n  'b',  # Second.\n]\n";
    let after = "exclude = [  # Old.\n  \"c\",\n  \"b\",  # Second.\n  # 'a',  # First.\n]\n";
    assert_eq!(Client::new().set(before, "exclude", json!(["c", "b"])), after);
}

#[test]
fn any_text_comes_back_as_it_was_typed() {
    let mut client = Client::new();
    for typed in ["a \"b\" 'c' \\ # d", "two\n\n\"\"\" lines'''\n", "]\n[page]"] {
        let text = client.set(BOOK, "front.introduction", json!(typed));
        assert_eq!(client.plan(&text)["values"]["front"], json!({ "introduction": typed }));
    }
}
