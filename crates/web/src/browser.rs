//! The browser's storage, clock, random numbers and text decoder, as the application wants them.

use noughts_app::progress::Day;
use noughts_app::store::{Storage, WriteError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STORAGE: &str = "export interface BrowserStorage {
    keys(): string[];
    get(key: string): string | null;
    set(key: string, text: string): boolean;
    remove(key: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "BrowserStorage")]
    pub type BrowserStorage;
    #[wasm_bindgen(method)]
    fn keys(this: &BrowserStorage) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn get(this: &BrowserStorage, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &BrowserStorage, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method)]
    fn remove(this: &BrowserStorage, key: &str);

    type TextDecoder;
    #[wasm_bindgen(constructor)]
    fn new(encoding: &str) -> TextDecoder;
    #[wasm_bindgen(method)]
    fn decode(this: &TextDecoder, bytes: &[u8]) -> String;

    type Date;
    #[wasm_bindgen(constructor)]
    fn new() -> Date;
    #[wasm_bindgen(method, js_name = getTime)]
    fn time(this: &Date) -> f64;
    /// The minutes by which UTC is ahead of the local time.
    #[wasm_bindgen(method, js_name = getTimezoneOffset)]
    fn timezone_offset(this: &Date) -> f64;

    /// Unlike `randomUUID`, this is there over plain HTTP too.
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

impl Storage for BrowserStorage {
    fn keys(&self) -> Vec<String> {
        BrowserStorage::keys(self)
    }

    fn get(&self, key: &str) -> Option<String> {
        BrowserStorage::get(self, key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), WriteError> {
        if BrowserStorage::set(self, key, text) { Ok(()) } else { Err(WriteError) }
    }

    fn remove(&self, key: &str) {
        BrowserStorage::remove(self, key);
    }
}

/// `encoding` is a name from the WHATWG Encoding Standard, which every browser implements.
pub fn decode(encoding: &str, bytes: &[u8]) -> String {
    TextDecoder::new(encoding).decode(bytes)
}

pub fn clock() -> u64 {
    Date::new().time() as u64
}

pub fn today() -> Day {
    let now = Date::new();
    let local_minutes = now.time() / 60_000.0 - now.timezone_offset();
    Day((local_minutes / (24.0 * 60.0)) as u32)
}

pub fn new_token() -> String {
    let mut bytes = [0; 16];
    fill_at_random(&mut bytes);
    format!("{:032x}", u128::from_le_bytes(bytes))
}
