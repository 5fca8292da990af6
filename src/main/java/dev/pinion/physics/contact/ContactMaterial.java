package dev.pinion.physics.contact;

/** The coefficients between two parts. {@code friction} holds while they slide, and {@code staticFriction} until they do. */
public record ContactMaterial(double friction, double staticFriction, double restitution) {}
