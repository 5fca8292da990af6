package dev.pinion.physics;

import dev.pinion.physics.contact.ContactMaterial;
import dev.pinion.scene.part.Contact;
import dev.pinion.scene.part.Part;
import dev.pinion.scene.part.Quantity;
import dev.pinion.source.SourceException;
import org.jspecify.annotations.Nullable;

/** A pair's own coefficients, in place of those that mixing their materials gives. */
final class ContactOverride extends RunningPart {
    final boolean collide;
    final ContactMaterial material;

    ContactOverride(Part part, Contact contact, WorldContext context) {
        super(part, context);
        RunningPart first = context.find(contact.first(), RunningPart.class);
        RunningPart second = context.find(contact.second(), RunningPart.class);
        collide = contact.collide().holds(context.setup);
        ContactMaterial mixed = first.surface().against(second.surface());
        // A lesson that gives only the static friction must not get a greater sliding one from the mix.
        double friction = valueOr(
                contact.friction(), Math.min(mixed.friction(), valueOr(contact.staticFriction(), mixed.friction())));
        material = new ContactMaterial(
                friction,
                valueOr(contact.staticFriction(), friction),
                valueOr(contact.restitution(), mixed.restitution()));
        if (material.staticFriction() < friction) {
            throw new SourceException(
                    part.position(), "'staticFriction' of '" + part.id() + "' must be at least its 'friction'");
        }
        context.contactTracker.override(this, first, second);
    }

    private double valueOr(@Nullable Quantity quantity, double fallback) {
        return quantity == null ? fallback : quantity.value(context.setup);
    }

    @Override
    void describe(PartDrawingBuilder drawing) {}
}
