package dev.pinion.catalog;

/** Published inside the transaction that publishes or withdraws a lesson, so that other servers can be told. */
public record CatalogChanged() {}
