use super::*;

fn told(text: &str, is_csv: bool) -> Result<String, String> {
    let WordFile { lists, doubt } =
        WordFile::read(text, is_csv, "").map_err(|it| it.to_string())?;
    let list = |WordList { title, words, message, .. }: &WordList| {
        let words = Vec::from_iter(words.iter().map(|it| &it.text[..])).join(",");
        let message = String::from_iter(message.iter().map(|it| format!("!{}", it.text)));
        format!("{}={words}{message}", title.as_deref().unwrap_or_default())
    };
    Ok(Vec::from_iter(lists.iter().map(list)).join(" ") + doubt.map_or("", |_| "?"))
}

const BOTH: &str = "Pets=cat,guinea pig,dog Fruit=fig,plum";

#[test]
fn paragraphs_are_read_however_they_are_typed() {
    for text in [
        "Pets\ncat\nguinea pig\ndog\n\nFruit\nfig\nplum\n",
        "\n Pets \ncat, guinea pig,\ndog\n \n\nFruit\nfig; plum",
        "Pets: cat, guinea pig, dog\nFruit: fig, plum",
        "Pets:\ncat\nguinea\u{A0}pig\ndog\nFruit:\nfig\nplum",
        "# Pets\n\n- cat\n- guinea pig\n- dog\n\n## Fruit\n\n* fig\n* plum",
        "**Pets**\n1. cat\n2) guinea pig\n3.\tdog\n\n**Fruit:** fig, plum",
        "Pets\n====\n•\tcat\n•\t\"guinea pig\"\n•\tdog\n\nFruit\n-----\nfig\nplum",
        "Pets\n\ncat\nguinea pig\ndog\n\nFruit\n\nfig, plum",
        "1. Pets\ncat\nguinea pig\ndog\n\n2. Fruit\nfig\nplum",
        "Puzzle 1: Pets\ncat\nguinea pig\ndog\n\nPuzzle 2: Fruit\nfig\nplum",
        "Theme: Pets\nWords: cat, guinea pig, and dog.\nTheme: Fruit\nWords: fig, plum",
        "Pets - cat, guinea pig, dog\nFruit – fig, plum",
        "Pets\na) cat\nb) guinea pig\nc) dog\n\nFruit\n1 fig\n2 plum",
        "Pets\no\tcat\no\tguinea pig\no\tdog\n\nFruit\nfig / plum",
        "| Pets | Fruit |\n|---|---|\n| cat | fig |\n| guinea pig | plum |\n| dog | |",
        "Pets\tFruit\ncat\tfig\nguinea pig\tplum\ndog\t",
    ] {
        assert_eq!(
            told(text, false).map(|it| it.replace('\u{A0}', " ")),
            Ok(BOTH.into()),
            "{text}"
        );
    }
}

#[test]
fn a_lone_list_loses_no_word_to_its_title_unsaid() {
    for (text, read) in [
        ("cat\ndog\nhen", "=cat,dog,hen"),
        ("cat\n\ndog\n\nhen", "=cat,dog,hen"),
        ("Cat, Dog, Hen", "=Cat,Dog,Hen"),
        ("1. Cat\n2. Dog", "=Cat,Dog"),
        ("Words:\nCat\nDog", "=Cat,Dog"),
        ("Wednesday\nfriend\npeople", "Wednesday=friend,people?"),
        ("Our Pets\ncat\ndog", "Our Pets=cat,dog"),
        ("word\ncat\ndog", "=cat,dog"),
        ("cat dog hen", "=cat dog hen?"),
        ("cat\ndog\nhen\n\nfig\nplum\npear", "cat=dog,hen fig=plum,pear?"),
        ("Week 1\ncat\ndog\nWeek 2\nfig\nplum", "Week 1=cat,dog Week 2=fig,plum"),
        ("Pets:\n1. cat\t3. hen\n2. dog\t4. pig", "Pets=cat,hen,dog,pig"),
        ("Week 3\nCat\nDog", "Week 3=Cat,Dog"),
        ("Cat\nDog\nHen", "Cat=Dog,Hen?"),
        ("Sun, Sea and Sand\nwave\nshell", "Sun, Sea and Sand=wave,shell?"),
        ("New York\nBoston\nChicago", "New York=Boston,Chicago?"),
        ("Words: cat\ndog", "=cat,dog"),
        ("Pets: cat\ndog", "Pets=cat,dog"),
        ("Films:\nJaws\nStar Trek: Nemesis\nRocky", "Films=Jaws,Star Trek: Nemesis,Rocky"),
        ("Germs:\ne. coli\nvirus", "Germs=e. coli,virus"),
        ("Pets:\na. cat\nb. dog", "Pets=cat,dog"),
        ("Pets:\ncat\nHidden message: Well done, all\ndog", "Pets=cat,dog!Well done, all"),
    ] {
        assert_eq!(told(text, false), Ok(read.into()), "{text}");
    }
}

#[test]
fn a_sheet_is_read_by_rows_by_columns_or_by_a_word_to_a_row() {
    for text in [
        "Pets,cat,guinea pig,dog\nFruit,fig,plum,\n",
        "Pets,Fruit\ncat,fig\nguinea pig,plum\ndog,\n",
        "sep=;\n;Pets;;Fruit\n;cat;;fig\n;guinea pig;;plum\n;dog;;\n",
        "Theme,Word\nPets,cat\nPets,guinea pig\nPets,dog\nFruit,fig\nFruit,plum",
        "Theme,Word\nPets,cat\n,guinea pig\n,dog\nFruit,fig\n,plum",
        "Title,Word 1,Word 2,Word 3\nPets,cat,guinea pig,dog\nFruit,fig,plum",
        "Pets,\"cat, guinea pig, dog\"\nFruit,\"fig, plum\"",
        "No.,Title,Words\n1,Pets,\"cat, guinea pig, dog\"\n2,Fruit,\"fig, plum\"",
        "Word,Theme\ncat,Pets\nguinea pig,Pets\ndog,Pets\nfig,Fruit\nplum,Fruit",
        "Pets,\ncat,\nguinea pig,\ndog,\n,\nFruit,\nfig,\nplum,",
    ] {
        assert_eq!(told(text, true), Ok(BOTH.into()), "{text}");
    }
    for (text, read) in [
        ("Word,Title\ncat,Pets\nfig,Fruit\ndog,Pets\nplum,Fruit", "Pets=cat,dog Fruit=fig,plum"),
        ("Title,Word,Message\nPets,cat,feed me\nPets,dog,feed me", "Pets=cat,dog!feed me"),
        ("Our Pets,cat,dog", "Our Pets=cat,dog"),
        ("Week,Word\n1,cat\n1,dog\n2,fig\n2,plum", "Week 1=cat,dog Week 2=fig,plum"),
        ("Word,Meaning\ncat,It purrs\ndog,It barks", "=cat,dog?"),
        ("Table 1\nPets,Fruit\ncat,fig\ndog,plum", "Pets=cat,dog Fruit=fig,plum?"),
        (
            "Title,Message,Word 1,Word 2\nPets,Feed me,cat,dog\nFruit,,fig,plum",
            "Pets=cat,dog!Feed me Fruit=fig,plum",
        ),
        ("cat,dog,hen,cow\nfig,plum,pear,lime", "cat=dog,hen,cow fig=plum,pear,lime?"),
    ] {
        assert_eq!(told(text, true), Ok(read.into()), "{text}");
    }
    assert_eq!(
        told("PETS:,TREES:\nCAT,OAK\nDOG,ELM", true),
        Ok("PETS=CAT,DOG TREES=OAK,ELM".into())
    );
}

#[test]
fn what_cannot_be_read_is_named_with_its_line() {
    let long =
        format!("Pets:\n{}", Vec::from_iter((100..201).map(|it| format!("w{it}"))).join(","));
    for (text, is_csv, cause) in [
        ("PETS,TREES,FISH\nCAT,OAK,COD\nDOG,ELM,EEL", true, "its rows or its columns"),
        (" \n\n", false, "no words"),
        ("Pets:\n\nFruit:\nfig", false, "`Pets` has no words"),
        ("Pets:\ncat\na", false, "`a` is too short"),
        ("Pets:\ncat\ncatfish", false, "`cat` lies within `catfish`"),
        (&long, false, "101 words"),
        ("Pets,\"cat\ndog,hen\npig,cow", true, "never closed"),
    ] {
        assert!(told(text, is_csv).unwrap_err().contains(cause), "{text}");
    }
    assert_eq!(WordFile::read("Pets:\ncat\na", false, "").err().unwrap().line(), Some(3));
}
