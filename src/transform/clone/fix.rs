//! Arguments that a clone has fixed to constants.

use std::str::FromStr;

use rustc_hash::FxHashMap;

use crate::ir::{Function, Global, Name, Parameter, Source, Tagged, Type};
use crate::transform::attributes::has_any;
use crate::transform::obstacles::{Obstacle, has_musttail};
use crate::transform::{Error, Options};

/// An argument with one of these is more than its value.
const PASSED_IN_MEMORY: [&str; 6] = ["byval", "byref", "sret", "inalloca", "preallocated", "swifterror"];

/// The option `fix=ARGUMENT:VALUE`.
#[derive(Debug)]
pub(super) struct Fix {
    /// Its position from 0, or its name.
    argument: String,
    value: Constant,
}

#[derive(Debug)]
enum Constant {
    /// All bits clear, in any type.
    Zero,
    Integer(i128),
    Real(f64),
    /// A variable's address.
    Address(String),
}

impl FromStr for Constant {
    type Err = std::num::ParseFloatError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Ok(match (text, text.strip_prefix('@')) {
            (_, Some(name)) => Self::Address(name.to_owned()),
            ("0" | "null" | "false" | "zeroinitializer", _) => Self::Zero,
            ("true", _) => Self::Integer(1),
            _ => text.parse().map(Self::Integer).or_else(|_| text.parse().map(Self::Real))?,
        })
    }
}

impl Fix {
    pub fn from_options(options: &mut Options) -> Result<Vec<Self>, Error> {
        let parse = |text: &str| {
            let (argument, value) = text.split_once(':')?;
            Some(Self {
                argument: argument.trim().trim_start_matches('%').to_owned(),
                value: value.trim().parse().ok()?,
            })
        };
        let problem =
            |text| format!("must be an argument's name or position and a constant, as in `fix=0:42`, not `{text}`");
        let texts = options.values("fix")?;
        texts.into_iter().map(|text| parse(text).ok_or_else(|| options.invalid("fix", &problem(text)))).collect()
    }

    fn parameter<'f, 'a>(&self, function: &'f Function<'a>) -> Option<&'f Parameter<'a>> {
        let is_named =
            |it: &&Parameter| Tagged::of(it.name).map_or(it.name.text(), |it| it.original.into()) == self.argument;
        match self.argument.parse::<usize>() {
            Ok(position) => function.parameters.get(position),
            Err(_) => function.parameters.iter().find(is_named),
        }
    }
}

impl Constant {
    /// How IR spells it as a value of `ty`, if it is one.
    fn spelt(&self, ty: &Type, globals: &[Global]) -> Option<String> {
        // IR writes any `float` or `double` exactly as the bits of a `double`.
        let real = |value: f64| match ty {
            Type::Float("double") => Some(format!("0x{:016X}", value.to_bits())),
            Type::Float("float") => Some(format!("0x{:016X}", f64::from(value as f32).to_bits())),
            _ => None,
        };
        match (self, ty) {
            (_, Type::Other(_)) => None,
            (Self::Zero, Type::Integer(_)) => Some("0".to_owned()),
            (Self::Zero, Type::Pointer { .. }) => Some("null".to_owned()),
            (Self::Zero, _) => Some("zeroinitializer".to_owned()),
            (&Self::Integer(value), &Type::Integer(bits @ 1..)) => {
                (bits > 126 || (-(1 << (bits - 1))..1 << bits).contains(&value)).then(|| value.to_string())
            }
            (&Self::Integer(value), _) => real(value as f64),
            (&Self::Real(value), _) => real(value),
            (Self::Address(name), Type::Pointer { pointee, address_space: None }) => {
                let global = globals.iter().find(|global| global.symbol.name.text() == *name)?;
                let is_of_type = pointee.as_ref().is_none_or(|it| Type::parse(global.value_type).as_ref() == Some(it));
                (is_of_type && !global.storage.contains("addrspace")).then(|| format!("@{}", global.symbol.name))
            }
            (Self::Address(_), _) => None,
        }
    }
}

/// A copy of `function` without the arguments that `fixes` name. Its code and its records hold the constants.
pub(super) fn copy_with<'a>(
    source: &'a Source,
    globals: &[Global],
    function: &Function<'a>,
    fixes: &[Fix],
) -> Result<Function<'a>, Obstacle> {
    let mut constants: FxHashMap<Name, String> = FxHashMap::default();
    for fix in fixes {
        let parameter = fix.parameter(function).ok_or("has no such argument")?;
        let ty = Type::parse(parameter.ty).filter(|_| !has_any(parameter.attributes, &PASSED_IN_MEMORY));
        let constant = ty.and_then(|ty| fix.value.spelt(&ty, globals));
        constants.insert(parameter.name, constant.ok_or("the constant does not fit the argument")?);
    }
    let mut copy = function.clone();
    if !constants.is_empty() {
        if has_musttail(function) || function.convention.contains("intrcc") {
            return Err("its signature cannot change");
        }
        copy.parameters.retain(|parameter| !constants.contains_key(&parameter.name));
        copy.symbol.attachments.retain(|attachment| !matches!(attachment.kind, "callback" | "type" | "kcfi_type"));
        copy.instructions_mut().for_each(|it| it.replace_locals(source, |name| constants.get(&name)));
    }
    Ok(copy)
}
