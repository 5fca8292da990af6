package dev.pinion.scene.part;

/** What is particular to one type of part. Each type is a record that is listed in {@link PartType}. */
public interface PartSpec {}
