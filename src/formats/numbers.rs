//! Numbers as people type them.

/// Reads a whole number as people type it: with spaces around it, leading zeros,
/// or Thai or full-width digits.
pub fn whole_number(text: &str) -> Option<u64> {
    let digit =
        |c: char| ['0', '๐', '０'].iter().map(|&zero| (c as u32).wrapping_sub(zero as u32)).find(|&d| d < 10);
    let text = text.trim();
    let number =
        text.chars().try_fold(0u64, |number, c| number.checked_mul(10)?.checked_add(digit(c)?.into()));
    number.filter(|_| !text.is_empty())
}

/// Reads a size or win length. What is no such number becomes 0, which no rules accept.
pub fn small_number(text: &str) -> u8 {
    whole_number(text).and_then(|number| number.try_into().ok()).unwrap_or(0)
}

/// As [`small_number`], and also "15x15".
pub fn board_size(text: &str) -> u8 {
    match text.split_once(['x', 'X', '×', '*']) {
        Some((width, height)) if small_number(width) == small_number(height) => small_number(width),
        _ => small_number(text),
    }
}
