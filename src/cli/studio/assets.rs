//! The front end, compiled into the command.

use std::sync::LazyLock;

macro_rules! files {
    ($folder:literal: $($name:literal)+) => {
        &[$(($name, include_bytes!(concat!("../../../", $folder, $name)))),+]
    };
}

type Assets = &'static [(&'static str, &'static [u8])];

const APP: Assets = files!("web/app/":
    "basics.js" "blobs.js" "books.js" "disk.js" "dom.js" "downloads.js" "editor.js"
    "engine/download.js" "engine/engine.js" "engine/local.js" "engine/offline.js" "engine/server.js"
    "engine/site.js" "faults.js" "figures.js" "files.js" "form/controls.js" "form/fields.js"
    "form/pasted.js" "form/pictured.js" "form/tables.js" "form/values.js" "form/wording.js"
    "form/year.js" "gallery.js" "guides.js" "history.js" "icon.svg" "journal.js" "keeping.js"
    "main.js" "pictures.js" "play/board.js" "play/dialogs.js" "play/drag.js" "play/game.js"
    "play/grid.js" "play/language.js" "play/lobby.js" "play/main.js" "play/marking.js"
    "play/messages.js" "play/saved.js" "play/searching.js" "play/signs.js" "play/table.js"
    "play/tool.js" "play/tracing.js" "play/translations.js" "play/types.js" "play/writing.js"
    "preview.js" "sheets.js" "shelf.js" "source.js" "specimen.js" "spreads.js" "store.js"
    "styles/base.css" "styles/board.css" "styles/editor.css" "styles/form.css" "styles/gallery.css"
    "styles/play.css" "styles/preview.css" "types.js" "typing.js" "uses.js" "words.js" "work.js"
);

const FONTS: Assets =
    files!("": "fonts/DMSans-Regular.ttf" "fonts/DMSans-Bold.ttf" "fonts/Newsreader-Regular.ttf");

/// As they stand, the pages would look for the engine in WebAssembly.
static PAGES: LazyLock<[(&str, String); 2]> = LazyLock::new(|| {
    [
        ("index.html", include_str!("../../../web/app/index.html")),
        ("play.html", include_str!("../../../web/app/play.html")),
    ]
    .map(|(name, page)| (name, page.replace(r#"content="worker""#, r#"content="server""#)))
});

/// The media type and the bytes at a path.
pub fn find(path: &str) -> Option<(&'static str, &'static [u8])> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    if let Some((_, page)) = PAGES.iter().find(|page| page.0 == name) {
        return Some(("text/html; charset=utf-8", page.as_bytes()));
    }
    let &(_, bytes) = APP.iter().chain(FONTS).find(|file| file.0 == name)?;
    let media_type = match name.rsplit('.').next()? {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "font/ttf",
    };
    Some((media_type, bytes))
}
