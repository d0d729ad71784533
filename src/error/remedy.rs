//! What lets a form show a fault at its field, and mend it with a click.

/// Changes to a spec that mend a fault.
///
/// ```
/// use puzzlebook::Spec;
///
/// let error = Spec::parse("page.printer = \"lullu\"").unwrap_err();
/// let fault = &error.faults()[0];
/// assert_eq!(fault.key(), Some("page.printer"));
/// assert!(fault.remedies()[0].changes().eq([("page.printer", Some("lulu"))]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remedy(Vec<(String, Option<String>)>);

impl Remedy {
    /// Each dotted key with its new value as a plain word, or with `None` if it is to go.
    pub fn changes(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.as_deref()))
    }

    /// An empty key stands for the fault's own, until that is known.
    pub(crate) fn with(mut self, key: &str, value: Option<impl ToString>) -> Remedy {
        self.0.push((key.into(), value.map(|value| value.to_string())));
        self
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Aid {
    pub key: Option<String>,
    pub remedies: Vec<Remedy>,
}

impl Aid {
    pub fn place_at(&mut self, key: &str) {
        let changes = self.remedies.iter_mut().flat_map(|remedy| &mut remedy.0);
        changes.filter(|change| change.0.is_empty()).for_each(|change| change.0 = key.into());
        self.key = Some(key.into());
    }
}

/// Faults that read alike are one, and a report lists them once.
impl PartialEq for Aid {
    fn eq(&self, _: &Aid) -> bool {
        true
    }
}

impl Eq for Aid {}
