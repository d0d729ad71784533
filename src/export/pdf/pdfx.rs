//! What a PDF/X-1a:2001 file must say about itself.

use lopdf::{Dictionary, Object, dictionary, text_string};

pub(super) const VERSION: &str = "1.3";

/// The standard wants dates. The clock's would make each build of a book a different file.
const DATE: &str = "D:20010101000000Z";

pub(super) fn information(title: &str) -> Dictionary {
    dictionary! {
        "Title" => text_string(title),
        "Creator" => Object::string_literal(env!("CARGO_PKG_NAME")),
        "CreationDate" => Object::string_literal(DATE),
        "ModDate" => Object::string_literal(DATE),
        "Trapped" => "False",
        "GTS_PDFXVersion" => Object::string_literal("PDF/X-1:2001"),
        "GTS_PDFXConformance" => Object::string_literal("PDF/X-1a:2001"),
    }
}

/// The press that the colours are meant for. A registered one needs no profile in the file.
pub(super) fn output_intent() -> Dictionary {
    dictionary! {
        "Type" => "OutputIntent",
        "S" => "GTS_PDFX",
        "OutputConditionIdentifier" => Object::string_literal("CGATS TR 001"),
        "RegistryName" => Object::string_literal("http://www.color.org"),
        "Info" => Object::string_literal("U.S. Web Coated (SWOP)"),
    }
}
