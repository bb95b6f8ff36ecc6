//! Keeps a hub open whenever the store allows it.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tracing::{error, info};

use super::{
    admission::Admission,
    clubs::Clubs,
    hub::Hub,
    server_key::ServerKey,
    settings::Settings,
    store::{InUse, KeyFile},
};
use crate::live::Refusal;

const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How long a request waits for the first attempt at the store.
const START_TIMEOUT: Duration = Duration::from_secs(5);
const STOP_TIMEOUT: Duration = Duration::from_secs(3);

pub struct Service {
    settings: Arc<Settings>,
    pub admission: Admission,
    pub clubs: Clubs,
    /// `None` until the first attempt has ended.
    hub: watch::Sender<Option<Result<Arc<Hub>, Refusal>>>,
}

impl Service {
    pub fn new(settings: Settings) -> Self {
        let settings = Arc::new(settings);
        Self {
            admission: Admission::new(Arc::clone(&settings)),
            settings,
            clubs: Clubs::default(),
            hub: watch::Sender::default(),
        }
    }

    pub async fn hub(&self) -> Result<Arc<Hub>, Refusal> {
        _ = timeout(START_TIMEOUT, self.hub.subscribe().wait_for(Option::is_some)).await;
        self.hub.borrow().clone().unwrap_or(Err(Refusal::Off))
    }

    /// It never ends.
    pub async fn supervise(&self) {
        let (mut last_cause, mut key_file) = (String::new(), None);
        loop {
            let Err(error) = self.run_hub(&mut key_file).await else { continue };
            let reason = if error.is::<InUse>() { Refusal::StoreInUse } else { Refusal::Off };
            let (cause, was_up) = (format!("{error:#}"), self.close_hub(reason).is_some());
            if std::mem::replace(&mut last_cause, cause) != last_cause || was_up {
                let store = &self.settings.store;
                error!(
                    "The page is served, but live play is off until {store} can be used: {last_cause}"
                );
            }
            sleep(RETRY_AFTER).await;
        }
    }

    /// [`Service::supervise`] must go on meanwhile, since moves may be on their way to the store.
    pub async fn stop(&self) {
        let hub = self.close_hub(Refusal::Stopping);
        _ = timeout(STOP_TIMEOUT, self.admission.wait_until_all_closed()).await;
        if let Some(hub) = hub
            && let Err(cause) = hub.checkpoint().await
        {
            error!("The store failed while stopping: {cause:#}");
        }
    }

    /// The key file is kept from one attempt to the next, since its lock makes the store ours.
    async fn run_hub(&self, key_file: &mut Option<KeyFile>) -> Result<()> {
        let key_file = match key_file {
            Some(file) => file,
            None => key_file.insert(KeyFile::open(&self.settings.store)?),
        };
        let key = ServerKey::new(&key_file.key);
        let (hub, work) = Hub::open(Arc::clone(&self.settings), key).await?;
        info!("Live games are kept in {}", self.settings.store);
        self.hub.send_replace(Some(Ok(hub)));
        work.await
    }

    fn close_hub(&self, reason: Refusal) -> Option<Arc<Hub>> {
        self.hub.send_replace(Some(Err(reason)))?.ok().inspect(|hub| hub.close(reason))
    }
}
