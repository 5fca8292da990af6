package dev.pinion.physics;

/** Something that holds engine joints. When a compound weld changes which hull carries a body, all are made anew. */
interface Attachment {
    void attach();

    void detach();
}
