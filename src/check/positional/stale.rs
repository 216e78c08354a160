//! A record that is deleted, and not killed, lets the variable's previous value appear to continue.

use std::ops::ControlFlow;

use super::alignment::{Alignment, Earlier};
use super::points::{Point, Points};
use super::subject::Subject;
use crate::check::Finding;
use crate::check::rules::preservation::{PARAMETER_STALE, VARIABLE_STALE};
use crate::inventory::code::{Binding, Holds, Input, Stretch};
use crate::inventory::{Offset, Span};

const EVERYWHERE: Span = Span { start: Offset(0), end: Offset(u32::MAX) };

/// With more records than this, only the ones nearest to a suspect are taken for its previous value.
const MAX_PREVIOUS: usize = 64;

pub(super) fn check<'c, 'i>(
    aligned: &Alignment<'c, 'i>,
    subject: &Subject<'c, 'i>,
    points: &Points,
) -> Option<Finding> {
    let (then, after) = (subject.bindings, aligned.after);
    let now = after.code.bindings_of(subject.heir.filter(|_| then.len() > 1)?);
    let later_tracks = after.code.tracks(now);
    for (piece, track) in subject.body.code.tracks(then) {
        let Some((_, later)) = later_tracks.iter().find(|(other, _)| *other == piece) else { continue };
        for (stretch, index) in track.iter().filter_map(|stretch| Some((stretch, stretch.event? as usize))) {
            let is_first = |point: Point| point.is_anchor && subject.is_in_scope(point.before);
            let first = points.visit(&[EVERYWHERE], &[stretch.span], |it| {
                if is_first(it) { ControlFlow::Break(it) } else { ControlFlow::Continue(()) }
            });
            let Some((point, shown)) = first.and_then(|point| Some((point, Stretch::find(later, point.after)?))) else {
                continue;
            };
            let judge = Judge { aligned, subject, point };
            if shown.has_value && judge.is_stale(index, shown.event.map(|shown| &now[shown as usize]), now) {
                let rule = if subject.variable.argument.is_some() { &PARAMETER_STALE } else { &VARIABLE_STALE };
                let line = subject.body.code[point.before].place.map_or(0, |place| place.position.line);
                let what =
                    format!("shows an earlier value at line {line}, because the record of an assignment is gone");
                return Some(subject.finding_at(aligned, rule, &what, &then[index], point));
            }
        }
    }
    None
}

struct Judge<'r, 'c, 'i> {
    aligned: &'r Alignment<'c, 'i>,
    subject: &'r Subject<'c, 'i>,
    point: Point,
}

impl<'i> Judge<'_, '_, 'i> {
    /// Whether `shown`, or a join if there is none, has taken the place of the earlier record at `index`.
    fn is_stale(&self, index: usize, shown: Option<&Binding<'i>>, later: &[Binding<'i>]) -> bool {
        let (bindings, is_same_code) = (self.subject.bindings, self.aligned.is_same_code);
        let due = &bindings[index];
        let Some(shown) = shown else {
            let is_gone = later.iter().all(|it| it.at != due.at);
            return is_same_code && is_gone && !later.iter().all(|it| self.says_the_same(due, it));
        };
        let near = &bindings[index.saturating_sub(MAX_PREVIOUS)..bindings.len().min(index + MAX_PREVIOUS)];
        let is_previous = |other: &Binding<'i>| !std::ptr::eq(other, due) && self.says_the_same(other, shown);
        !self.says_the_same(due, shown)
            && if is_same_code { shown.at != due.at } else { self.is_at_hand(due) && near.iter().any(is_previous) }
    }

    /// Whether the record's value is plainly still there, so that a pass had no reason to show another.
    fn is_at_hand(&self, due: &Binding<'i>) -> bool {
        let instance = self.subject.mapped.instance;
        due.holds == Holds::Value
            && self.subject.body.uses().in_record(due.value).iter().all(|&input| match input {
                Input::Constant(text) => !text.contains('@'),
                Input::Step(at) => self
                    .aligned
                    .heirs(Earlier { instance, at })
                    .iter()
                    .any(|&heir| self.aligned.after.code.dominates(heir, self.point.after)),
                Input::Parameter(_) | Input::Undefined => false,
            })
    }

    fn says_the_same(&self, then: &Binding<'i>, now: &Binding<'i>) -> bool {
        let instance = self.subject.mapped.instance;
        let is_same_input = |(then, now): (&Input, &Input)| match (*then, *now) {
            (Input::Step(at), Input::Step(heir)) => self.aligned.heirs(Earlier { instance, at }).contains(&heir),
            (Input::Parameter(_), _) => then == now && instance == super::frames::InstanceId::OWN,
            _ => then == now,
        };
        let have_same_inputs = || {
            let (then, now) =
                (self.subject.body.uses().in_record(then.value), self.aligned.after.uses().in_record(now.value));
            then.len() == now.len() && then.iter().zip(&now).all(is_same_input)
        };
        then.holds == now.holds && then.expression.elements().eq(now.expression.elements()) && have_same_inputs()
    }
}
