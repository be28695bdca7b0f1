//! Keys, signatures and sealing. Each is one call to RustCrypto.

use base64::{Engine, prelude::BASE64_STANDARD};
use bisaat_rooms::{Key, Token};
use chacha20poly1305::{
    KeyInit, XChaCha20Poly1305,
    aead::{Aead, Payload},
};
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use sha2::Sha256;

const NONCE_BYTES: usize = 24;

/// Bytes that follow from `secret`, and tell nothing of it or of those with another label.
pub fn derive<const N: usize>(secret: &[u8], label: &str) -> [u8; N] {
    let (hkdf, mut bytes) = (Hkdf::<Sha256>::new(Some(b"bisaat rooms 1"), secret), [0; N]);
    hkdf.expand(label.as_bytes(), &mut bytes).expect("nothing here is 8 KB long");
    bytes
}

/// Who wrote an event. Each seat has its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Author(#[serde(with = "hex")] pub [u8; 32]);

impl Author {
    /// What the referee knows them by.
    pub fn key(self) -> Key {
        Key(hex::encode(self.0))
    }

    pub fn of(key: &Key) -> Option<Self> {
        hex::FromHex::from_hex(&key.0).ok().map(Self)
    }

    pub fn has_signed(self, digest: &[u8; 32], signature: &[u8; 64]) -> bool {
        let signed =
            VerifyingKey::from_slice(&self.0).ok().zip(Signature::from_slice(signature).ok());
        signed.is_some_and(|(key, signature)| key.verify_raw(digest, &signature).is_ok())
    }
}

/// Where letters of one kind are filed. To a relay it is random.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Topic(#[serde(with = "hex")] pub [u8; 16]);

pub struct Signer {
    key: SigningKey,
    pub author: Author,
}

impl Signer {
    pub fn of(seat: Token) -> Self {
        let attempt = |n| SigningKey::from_slice(&derive::<32>(&seat.0, &format!("sign {n}"))).ok();
        let key = (0..u8::MAX).find_map(attempt).expect("nearly any number is a key");
        Self { author: Author(key.verifying_key().to_bytes().into()), key }
    }

    /// BIP 340 derives its nonce from the key and the message, so it needs no randomness.
    pub fn sign(&self, digest: &[u8; 32]) -> [u8; 64] {
        self.key.sign_raw(digest, &[0; 32]).map_or([0; 64], |it| it.to_bytes())
    }

    /// What only this seat and `other` can work out.
    pub fn secret_with(&self, other: Author) -> Option<Secret> {
        let other = VerifyingKey::from_slice(&other.0).ok()?;
        let shared = k256::ecdh::diffie_hellman(self.key.as_nonzero_scalar(), other.as_affine());
        Some(Secret::from_bytes(shared.raw_secret_bytes()))
    }
}

/// Never the same one twice: a random half for this run, and a count.
pub struct Nonces {
    run: Token,
    count: u64,
}

impl Nonces {
    pub fn new(run: Token) -> Self {
        Self { run, count: 0 }
    }

    fn next(&mut self) -> [u8; NONCE_BYTES] {
        self.count += 1;
        // A count in the clear would show relays which rooms share a device.
        derive(&self.run.0, &format!("nonce {}", self.count))
    }
}

/// What some people share: it names their topics, and seals their letters.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] [u8; 32]);

impl Secret {
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(derive(bytes, "secret"))
    }

    pub fn topic(&self, name: &str) -> Topic {
        Topic(derive(&self.0, &format!("topic {name}")))
    }

    /// A number below 10,000 for people to compare.
    pub fn check_number(&self) -> u16 {
        (u32::from_le_bytes(derive(&self.0, "check")) % 10_000) as u16
    }

    /// Encrypts `bytes` as base64. They open only in the same `context`.
    pub fn seal(&self, bytes: &[u8], context: &[u8], nonces: &mut Nonces) -> String {
        let nonce = nonces.next();
        let sealed = self.cipher().encrypt(&nonce.into(), Payload { msg: bytes, aad: context });
        BASE64_STANDARD.encode([&nonce[..], &sealed.unwrap_or_default()].concat())
    }

    pub fn open(&self, sealed: &str, context: &[u8]) -> Option<Vec<u8>> {
        let sealed = BASE64_STANDARD.decode(sealed).ok()?;
        let (&nonce, msg) = sealed.split_first_chunk::<NONCE_BYTES>()?;
        self.cipher().decrypt(&nonce.into(), Payload { msg, aad: context }).ok()
    }

    fn cipher(&self) -> XChaCha20Poly1305 {
        XChaCha20Poly1305::new(&derive::<32>(&self.0, "seal").into())
    }
}
