use xo::i18n::{Language, Words, text as t};

#[test]
fn every_language_loads_and_fills_its_placeholders() {
    for language in Language::ALL {
        let file = std::fs::read_to_string(format!("languages/{}.txt", language.tag)).unwrap().leak();
        let words = Words::from_file(language, file).unwrap();
        let said = words.fill(t::NOT_A_MULTIPLE, &[&14, &3]);
        assert!(said.starts_with("14 ") && said.contains(" 3") && !said.contains('{'), "{said}");
        assert!(words.get(t::HELP_SAVING).contains("Safari"));
    }
    assert_eq!(Words::from_file(Language::ENGLISH, "<html>Not found</html>"), None);
}

#[test]
fn a_players_braces_stay_text() {
    assert_eq!(Words::default().fill(t::POSITION_OF, &[&"{1}", &"x"]), "{1} of x");
}
