//! Markdown, as a GitHub-flavoured renderer reads it.

use dwarden::report::View;
use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::made::{crowded, hostile, rendered};
use crate::{ALL, varied};

#[test]
fn it_shows_the_summary_and_the_pressing_findings() {
    insta::assert_snapshot!(rendered(&varied(), "markdown", View::default()));
}

#[test]
fn names_stay_text() {
    let written = rendered(&hostile(), "markdown", ALL);
    let (mut text, mut cells, mut is_cell) = (String::new(), Vec::new(), false);
    for event in
        Parser::new_ext(&written, Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_MATH)
    {
        match event {
            Event::Html(_) | Event::InlineHtml(_) => panic!("{event:?}"),
            Event::Start(Tag::Link { .. } | Tag::Image { .. } | Tag::Emphasis | Tag::BlockQuote(_)) => {
                panic!("{event:?}")
            }
            Event::Start(Tag::TableCell) => {
                cells.push(String::new());
                is_cell = true;
            }
            Event::Text(piece) if is_cell => cells.last_mut().unwrap().push_str(&piece),
            Event::Text(piece) => text += &piece,
            _ => is_cell = false,
        }
    }
    for name in ["<script>alert(1)</script>", "a|b", "]]>&amp;\"'", "back\\slash\\", "-"] {
        assert!(cells.iter().any(|cell| cell == name), "{name} is not a cell of its own among {cells:?}");
        assert!(text.contains(&format!("function: {name}")), "{name}");
    }
}

#[test]
fn it_stays_under_one_mebibyte_and_says_what_it_left_out() {
    let written = rendered(&crowded(6000), "markdown", ALL);
    assert!((900_000..1 << 20).contains(&written.len()), "{}", written.len());
    let hidden = 6000 - written.matches("**error**").count();
    assert!(written.replace(',', "").contains(&format!("\n{hidden} findings not shown")));
}
