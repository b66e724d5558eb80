use std::collections::HashMap;

/// A key-value storage that other tabs may write to, and that may be full.
pub trait Storage {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a text, and returns whether there was room.
    fn set(&self, key: &str, text: &str) -> bool;
    /// Removes a key.
    fn remove(&self, key: &str);
    /// Every key.
    fn keys(&self) -> Vec<String>;
}

/// A text that the storage had no room for.
struct Waiting {
    text: String,
    /// What the storage held when this began to wait. Anything else there is another tab's.
    replaces: Option<String>,
}

/// A storage, with the texts that did not fit kept in memory. They can be read and backed up
/// like the others, and are written once there is room.
pub struct Buffer<S> {
    storage: S,
    waiting: HashMap<String, Waiting>,
}

impl<S: Storage> Buffer<S> {
    pub fn new(storage: S) -> Buffer<S> {
        Buffer { storage, waiting: HashMap::new() }
    }

    /// The storage itself, for writes that must not wait.
    pub fn storage(&self) -> &S {
        &self.storage
    }

    pub fn waiting_keys(&self) -> impl Iterator<Item = &String> {
        self.waiting.keys()
    }

    pub fn is_waiting(&self, key: &str) -> bool {
        self.waiting.contains_key(key)
    }

    pub fn keys(&self) -> Vec<String> {
        let stored = self.storage.keys().into_iter().filter(|key| !self.is_waiting(key));
        stored.chain(self.waiting_keys().cloned()).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.waiting.get(key).map(|waiting| waiting.text.clone()).or_else(|| self.storage.get(key))
    }

    pub fn set(&mut self, key: String, text: String) {
        let earlier = self.waiting.remove(&key);
        if !self.storage.set(&key, &text) {
            let replaces = earlier.map_or_else(|| self.storage.get(&key), |earlier| earlier.replaces);
            self.waiting.insert(key, Waiting { text, replaces });
        }
    }

    pub fn remove(&mut self, key: &str) {
        if self.waiting.remove(key).is_none_or(|waiting| waiting.replaces == self.storage.get(key)) {
            self.storage.remove(key);
        }
    }

    /// Takes back the text that waits for a key, if another tab has written there meanwhile.
    pub fn withdraw_if_overtaken(&mut self, key: &str) -> Option<String> {
        let replaces = &self.waiting.get(key)?.replaces;
        let stored = self.storage.get(key);
        if stored.is_some() && stored != *replaces { Some(self.waiting.remove(key)?.text) } else { None }
    }

    /// Writes what waits until the storage is full, and returns the texts that were overtaken.
    pub fn flush(&mut self) -> Vec<String> {
        let mut overtaken = Vec::new();
        while let Some((key, waiting)) = self.waiting.iter().next() {
            let (key, text) = (key.clone(), waiting.text.clone());
            match self.withdraw_if_overtaken(&key) {
                Some(text) => overtaken.push(text),
                None if self.storage.set(&key, &text) => drop(self.waiting.remove(&key)),
                None => break,
            }
        }
        overtaken
    }
}
