//! Wakes the connections of a device or a player when something of theirs has changed.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

#[derive(Clone, Default)]
pub struct Topics(Arc<Mutex<HashMap<String, watch::Sender<()>>>>);

pub struct Subscription {
    topics: Topics,
    pub topic: String,
    pub changes: watch::Receiver<()>,
}

impl Topics {
    pub fn subscribe(&self, topic: &str) -> Subscription {
        let changes = self.0.lock().unwrap().entry(topic.into()).or_default().subscribe();
        Subscription { topics: self.clone(), topic: topic.into(), changes }
    }

    pub fn publish(&self, topic: &str) {
        self.0.lock().unwrap().get(topic).inspect(|sender| sender.send_replace(()));
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut topics = self.topics.0.lock().unwrap();
        // The count must fall before the next subscription to go looks at it.
        self.changes = watch::channel(()).1;
        if topics.get(&self.topic).is_some_and(watch::Sender::is_closed) {
            topics.remove(&self.topic);
        }
    }
}
