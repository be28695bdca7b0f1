//! Reads commands, whatever bytes arrive.

use std::io::{self, BufRead, Read};

use anyhow::{Result, anyhow};

/// The longest game that the rules allow takes a tenth of this.
const MAX_LINE_BYTES: usize = 1 << 20;
const EXCERPT_CHARS: usize = 32;

/// The next line, or why it is refused. There is none once the input has ended.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let (mut bytes, mut is_whole) = (Vec::new(), false);
    for byte in input.bytes() {
        let byte = byte?;
        // The protocol lets either end a line.
        is_whole = byte == b'\n' || byte == b'\r';
        if is_whole {
            break;
        } else if bytes.len() <= MAX_LINE_BYTES {
            bytes.push(byte);
        }
    }
    if bytes.is_empty() && !is_whole {
        return Ok(None);
    } else if bytes.len() > MAX_LINE_BYTES {
        return Ok(Some(Err(anyhow!("a command may be at most {MAX_LINE_BYTES} bytes long"))));
    }
    // PowerShell puts a byte order mark before what it pipes.
    Ok(Some(Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').to_owned())))
}

/// The start of `text`, quoted for an error message.
pub fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(EXCERPT_CHARS).collect::<String>())
}

/// The words before the first `keyword` outside quotes, and those after it.
pub fn split_at<'a>(words: &'a [&'a str], keyword: &str) -> (&'a [&'a str], &'a [&'a str]) {
    let mut quotes = 0;
    let is_keyword = |&word: &&str| {
        quotes += word.matches('"').count();
        word == keyword && quotes % 2 == 0
    };
    match words.iter().position(is_keyword) {
        Some(index) => (&words[..index], &words[index + 1..]),
        None => (words, &[]),
    }
}
