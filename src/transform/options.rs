//! The `name<a;b=c>` syntax of a transform and its options.

use std::str::FromStr;

use crate::words::unknown;

/// A list of transforms that cannot be understood.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Error(pub(super) String);

/// The options of one transform. It asks for each that it knows, and any left over is an error.
#[derive(Debug)]
pub(super) struct Options<'t> {
    transform: &'t str,
    given: Vec<Given<'t>>,
    known: Vec<&'static str>,
}

#[derive(Debug)]
struct Given<'t> {
    key: &'t str,
    value: Option<&'t str>,
}

impl<'t> Options<'t> {
    /// The name and the options in `name<a;b=c>`.
    pub fn parse(spelling: &'t str) -> Result<(&'t str, Self), Error> {
        let spelling = spelling.trim();
        let (transform, inside) = match spelling.split_once('<') {
            None => (spelling, Some("")),
            Some((name, rest)) => (name.trim_end(), rest.strip_suffix('>')),
        };
        let inside = inside.ok_or_else(|| Error(format!("`{spelling}` must end with the `>` of its options")))?;
        let given = split_outside_brackets(inside, ';').map(|option| match option.split_once('=') {
            Some((key, value)) => Given { key: key.trim_end(), value: Some(value.trim_start()) },
            None => Given { key: option, value: None },
        });
        Ok((transform, Self { transform, given: given.collect(), known: Vec::new() }))
    }

    /// Whether `key` is on: `key` turns it on and `no-key` off.
    pub fn switch(&mut self, key: &'static str, default: bool) -> Result<bool, Error> {
        self.known.push(key);
        let names_it = |given: &mut Given| given.key.strip_prefix("no-").unwrap_or(given.key).eq_ignore_ascii_case(key);
        match self.given.extract_if(.., names_it).last() {
            None => Ok(default),
            Some(Given { value: Some(_), .. }) => {
                Err(self.invalid(key, &format!("takes no value; write `{key}` or `no-{key}`")))
            }
            Some(given) => Ok(given.key.len() == key.len()),
        }
    }

    /// What stands for the one of `choices` that is on, if any is.
    pub fn one_of<T: Copy>(&mut self, choices: &[(&'static str, T)]) -> Result<Option<T>, Error> {
        let mut chosen = None;
        for &(key, value) in choices {
            if self.switch(key, false)?
                && let Some((other, _)) = chosen.replace((key, value))
            {
                return Err(self.invalid(key, &format!("cannot go with `{other}`")));
            }
        }
        Ok(chosen.map(|(_, value)| value))
    }

    /// The value of each `key=value`.
    pub fn values(&mut self, key: &'static str) -> Result<Vec<&'t str>, Error> {
        self.known.push(key);
        let given = self.given.extract_if(.., |given| given.key.eq_ignore_ascii_case(key));
        let values: Vec<_> = given.map(|given| given.value.filter(|value| !value.is_empty())).collect();
        let values: Option<_> = values.into_iter().collect();
        values.ok_or_else(|| self.invalid(key, &format!("needs a value, as in `{key}=…`")))
    }

    /// The value of the last `key=value`, which must be `what`.
    pub fn value<T: FromStr>(&mut self, key: &'static str, what: &str) -> Result<Option<T>, Error> {
        let parse = |this: &Self, text: &str| {
            text.parse().map_err(|_| this.invalid(key, &format!("must be {what}, not `{text}`")))
        };
        self.values(key)?.pop().map(|text| parse(self, text)).transpose()
    }

    /// Says what is wrong with the option `key`.
    pub fn invalid(&self, key: &str, problem: &str) -> Error {
        Error(format!("option `{key}` of `{}` {problem}", self.transform))
    }

    /// Fails if the transform did not ask for every option given.
    pub fn finish(self) -> Result<(), Error> {
        match self.given.first() {
            None => Ok(()),
            Some(_) if self.known.is_empty() => Err(Error(format!("`{}` has no options", self.transform))),
            Some(given) => Err(Error(unknown(&format!("`{}` option", self.transform), given.key, self.known))),
        }
    }
}

/// The parts of `text` that are not blank, split at each `separator` outside `<...>`.
pub(super) fn split_outside_brackets(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0_usize;
    let separates = move |c: char| {
        depth = (depth + usize::from(c == '<')).saturating_sub(usize::from(c == '>'));
        depth == 0 && c == separator
    };
    text.split(separates).map(str::trim).filter(|part| !part.is_empty())
}
