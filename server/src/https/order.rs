//! One order for a certificate, proved by the `http-01` challenge.

use std::time::Duration;

use instant_acme::{
    Account, AuthorizationStatus, ChallengeType, Error, Identifier, NewOrder, Order, OrderStatus, RetryPolicy,
};

use super::{Credentials, Proof};

const POLLING: RetryPolicy = RetryPolicy::new().timeout(Duration::from_secs(180));

/// Gives a new private key and its chain, as one PEM text.
pub(super) async fn order(account: &Account, domain: &str, credentials: &Credentials) -> Result<String, Error> {
    let mut order = account.new_order(&NewOrder::new(&[Identifier::Dns(domain.to_owned())])).await?;
    let proved = prove(&mut order, credentials).await;
    credentials.show_proof(None);
    proved?;
    let key = order.finalize().await?;
    Ok(key + &order.poll_certificate(&POLLING).await?)
}

async fn prove(order: &mut Order, credentials: &Credentials) -> Result<(), Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await.ok_or("an authorization")??;
    if authorization.status == AuthorizationStatus::Pending {
        let mut challenge = authorization.challenge(ChallengeType::Http01).ok_or(Error::Unsupported("http-01"))?;
        let answer = challenge.key_authorization().as_str().to_owned();
        credentials.show_proof(Some(Proof { token: challenge.token.clone(), answer }));
        challenge.set_ready().await?;
    }
    match order.poll_ready(&POLLING).await? {
        OrderStatus::Ready => Ok(()),
        _ => Err(why_invalid(order).await?),
    }
}

/// An order may say only that it is invalid. Its challenge then says why.
async fn why_invalid(order: &mut Order) -> Result<Error, Error> {
    let mut authorizations = order.authorizations();
    let mut authorization = authorizations.next().await.ok_or("an authorization")??;
    let problem = authorization.refresh().await?.challenges.iter().find_map(|challenge| challenge.error.clone());
    Ok(problem.ok_or("the reason why the order is invalid")?.into())
}
