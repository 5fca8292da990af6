package dev.pinion.physics;

/** Something that holds engine joints. When a compound weld changes which engine body carries a body, all are made anew. */
interface JointOwner {
    void attach();

    void detach();
}
