package dev.pinion.progress;

import dev.pinion.classroom.SchoolClass;
import dev.pinion.lesson.Lesson;
import java.time.Instant;
import java.util.Optional;

/** A lesson that a class has been asked to do. A due date informs; it locks nothing. */
public record Assignment(SchoolClass schoolClass, Lesson lesson, Optional<Instant> due) {}
