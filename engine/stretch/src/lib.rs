//! Turns a room's short code into a key that is slow to guess. It takes a good part of a second, so
//! it runs where searches do.

use argon2::{Algorithm, Argon2, Error, Params, Version};

/// Little enough for a cheap phone's browser.
const MEMORY_KIB: u32 = 32 * 1024;
const PASSES: u32 = 6;

/// Argon2id. Both players' apps must agree on it, so its figures can never change.
pub fn stretch(secret: &str, salt: &str) -> Result<[u8; 32], Error> {
    let (params, mut key) = (Params::new(MEMORY_KIB, PASSES, 1, None)?, [0; 32]);
    let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, params);
    argon.hash_password_into(secret.as_bytes(), salt.as_bytes(), &mut key)?;
    Ok(key)
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_the_reference_implementation() {
        assert_eq!(
            super::stretch("BYTWZL", "bisaat door 20000").unwrap()[..8],
            [20, 98, 241, 58, 175, 214, 245, 196]
        );
    }
}
