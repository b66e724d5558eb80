use xo::i18n::{Language, Texts, text as t};

fn texts(language: Language) -> Texts {
    Texts::from_file(language, &std::fs::read_to_string(format!("languages/{}.txt", language.tag())).unwrap())
        .unwrap()
}

#[test]
fn every_language_loads_and_fills_its_placeholders() {
    for texts in Language::ALL.map(texts) {
        let said = texts.say(t::NotAMultiple { number: 14u8, divisor: 3u8 });
        assert!(said.starts_with("14 ") && said.contains(" 3") && !said.contains('{'), "{said}");
        assert!(texts.say(t::HELP_SAVING).contains("Safari"));
    }
    assert_eq!(Texts::from_file(Language::English, "<html>Not found</html>"), None);
}

#[test]
fn counts_take_their_languages_plural() {
    for (language, forms) in [
        (Language::English, ["0 moves", "1 move", "7 moves"]),
        (Language::German, ["0 Züge", "1 Zug", "7 Züge"]),
        (Language::Vietnamese, ["0 nước", "1 nước", "7 nước"]),
    ] {
        let said = [0, 1, 7].map(|count| texts(language).say(t::AfterMoves { result: "", count }));
        assert_eq!(said, forms.map(|form| format!(" · {form}")));
    }
}

#[test]
fn a_players_braces_stay_text() {
    assert_eq!(Texts::default().say(t::PositionOf { shown: "{last}", last: "x" }), "{last} of x");
}
