//! Repairs a copy of the source, so that one minor mistake does not hide the rest. Line numbers stay the same.

use super::outline::{Type, is_word, tokens};
use crate::cause::Cause;
use crate::exercise::{Criterion, Exercise};

/// Returns each name in the class that is a letter or two away from a member that the class lacks.
pub fn misspelt_names<'a>(
    class: &'a Type,
    exercise: &'a Exercise,
) -> Vec<(&'a str, &'a Criterion)> {
    let declared = || class.methods.iter().chain(&class.fields);
    let members = || exercise.criteria.iter().filter(|it| it.role.is_member());
    let missing = members().filter(|member| declared().all(|name| *name != member.name));
    let misspelling = |member: &'a Criterion| {
        let distance =
            |name: &String| strsim::osa_distance(&name.to_lowercase(), &member.name.to_lowercase());
        let extra = declared().filter(|&name| members().all(|other| other.name != *name));
        let (distance, name) = extra.map(|name| (distance(name), name)).min()?;
        (distance <= (member.name.len() / 5).min(2)).then_some((name.as_str(), member))
    };
    missing.filter_map(misspelling).collect()
}

/// Replaces an identifier everywhere but in comments and literals.
pub fn rename(source: &str, old: &str, new: &str) -> String {
    let mut renamed = source.to_owned();
    for token in tokens(source).into_iter().rev().filter(|&token| token == old) {
        let start = token.as_ptr().addr() - source.as_ptr().addr();
        renamed.replace_range(start..start + old.len(), new);
    }
    renamed
}

/// Returns `source` with the constructor of `class` repaired, and what was wrong with it.
pub fn constructor(source: &str, class: &Type) -> Option<(String, Vec<Cause>)> {
    let (tokens, name) = (tokens(source), &class.name[..]);
    let offset = |place: usize| tokens[place].as_ptr().addr() - source.as_ptr().addr();
    let heads = (1..tokens.len())
        .filter(|&at| tokens[at..].starts_with(&[name, "(", ")", "{"]) && tokens[at - 1] != "new");
    let Some(head) = heads.min_by_key(|&at| tokens[at - 1] == "void") else {
        let (end, count) = with_sizes(&tokens, name)?;
        let (before, after) = source.split_at(offset(end) + 1);
        let sizes = vec!["3"; count].join(", ");
        let repaired = format!("{before} {name}() {{ this({sizes}); }}{after}");
        return Some((repaired, vec![Cause::ConstructorTakesSizes]));
    };
    let mut insertions = Vec::new();
    if tokens[head - 1] == "void" {
        insertions.push((
            offset(head - 1),
            format!("{name}() {{ {name}(); }} "),
            Cause::VoidConstructor,
        ));
    }

    let (mut depth, mut hidden) = (0, None);
    for at in head + 3..tokens.len() - 1 {
        let follows_a_type = || is_word(tokens[at - 1]) || ["]", ">"].contains(&tokens[at - 1]);
        match tokens[at] {
            "{" | "(" => depth += 1,
            "}" if depth == 1 => break,
            "}" | ")" => depth -= 1,
            _ if depth != 1 => {}
            ";" => insertions.extend(hidden.take().map(|field| {
                (offset(at) + 1, format!(" this.{field} = {field};"), Cause::BoardNeverMade)
            })),
            field if class.fields.contains(field) && tokens[at + 1] == "=" && follows_a_type() => {
                hidden = Some(field)
            }
            _ => {}
        }
    }
    let mut repaired = source.to_owned();
    insertions.iter().rev().for_each(|(at, code, _)| repaired.insert_str(*at, code));
    let mut causes: Vec<Cause> = insertions.into_iter().map(|(.., cause)| cause).collect();
    causes.dedup();
    (!causes.is_empty()).then_some((repaired, causes))
}

/// The last brace of a constructor that takes only numbers, and how many it takes.
fn with_sizes(tokens: &[&str], name: &str) -> Option<(usize, usize)> {
    let head = tokens.windows(3).position(|three| three == [name, "(", "int"])? + 2;
    let close = head + tokens[head..].iter().position(|&token| token == ")")?;
    let parameters: Vec<_> = tokens[head..close].split(|&token| token == ",").collect();
    let mut depth = 0;
    let end = tokens[close..].iter().position(|&token| {
        depth += i32::from(token == "{") - i32::from(token == "}");
        token == "}" && depth == 0
    })?;
    parameters.iter().all(|it| matches!(it, ["int", _])).then_some((close + end, parameters.len()))
}
