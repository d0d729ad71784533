//! Who may write. Other accounts on this computer can reach the port, so it takes a secret.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use sha2::{Digest, Sha256};

pub struct Access {
    secret: String,
    /// Other accounts can read the address that a browser is started with. So that has this
    /// instead, which is good for the secret once.
    ticket: String,
    is_ticket_spent: AtomicBool,
}

impl Access {
    pub fn new() -> Access {
        let draw = || format!("{:032x}", rand::random::<u128>());
        Access { secret: draw(), ticket: draw(), is_ticket_spent: false.into() }
    }

    /// What follows the slash in the address to print, and in that to start a browser with.
    pub fn ways_in(&self) -> (String, String) {
        (format!("#secret={}", self.secret), format!("open/{}", self.ticket))
    }

    /// Where a ticket leads.
    pub fn redeem(&self, ticket: &str) -> String {
        let is_good = is_same(ticket, &self.ticket) && !self.is_ticket_spent.swap(true, Relaxed);
        format!("/{}", if is_good { self.ways_in().0 } else { String::new() })
    }

    pub fn allows(&self, secret: &str) -> bool {
        is_same(secret, &self.secret)
    }
}

/// The time that it takes tells nothing of how much is right.
fn is_same(given: &str, own: &str) -> bool {
    Sha256::digest(given) == Sha256::digest(own)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ticket_gives_the_secret_once() {
        let access = Access::new();
        assert_eq!(access.redeem("guess"), "/");
        let address = access.redeem(&access.ticket);
        assert!(access.allows(address.strip_prefix("/#secret=").unwrap()));
        assert_eq!(access.redeem(&access.ticket), "/");
        assert!(!access.allows(&access.ticket) && !access.allows(""));
    }
}
