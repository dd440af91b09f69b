//! The browser's storage and clock, as the application wants them.

use noughts_app::library::Storage;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const STORE: &str = "export interface Store {
    keys(): string[];
    get(key: string): string | null;
    set(key: string, text: string): boolean;
    remove(key: string): void;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Store")]
    pub type Store;
    #[wasm_bindgen(method)]
    fn keys(this: &Store) -> Vec<String>;
    #[wasm_bindgen(method)]
    fn get(this: &Store, key: &str) -> Option<String>;
    #[wasm_bindgen(method)]
    fn set(this: &Store, key: &str, text: &str) -> bool;
    #[wasm_bindgen(method)]
    fn remove(this: &Store, key: &str);

    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

impl Storage for Store {
    fn keys(&self) -> Vec<String> {
        Store::keys(self)
    }

    fn get(&self, key: &str) -> Option<String> {
        Store::get(self, key)
    }

    fn set(&self, key: &str, text: &str) -> bool {
        Store::set(self, key, text)
    }

    fn remove(&self, key: &str) {
        Store::remove(self, key);
    }
}

pub fn clock() -> u64 {
    now() as u64
}
