package dev.pinion.physics.contact;

/** What a scene decides about its contacts, and hears of them. */
public interface ContactRules {
    enum Response {
        NONE,
        /** Reports an overlap at the start of a substep, and stops nothing. */
        SENSE,
        /** Reports an overlap at any moment, and stops nothing. */
        SENSE_SWEPT,
        SOLID
    }

    /** Remembered until {@link Contacts#rulesChanged}. */
    Response response(Collider a, Collider b);

    ContactMaterial material(Collider a, Collider b);

    /** Whether two solid shapes that touch are to pass through each other for now. */
    boolean excuses(ShapePair pair);

    /** Called for every substep in which they touch; {@code began} in the first of a spell. */
    void touched(ShapePair pair, boolean began);
}
