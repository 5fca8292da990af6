package dev.pinion.classroom;

import java.io.Serializable;

/** A group of students, and the teacher who owns it. */
public record SchoolClass(long id, String name, long ownerId, String ownerName) implements Serializable {}
