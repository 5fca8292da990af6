package dev.pinion.access;

import java.util.EnumSet;
import java.util.Set;

/** Everyone who tries a door. All that is behind the doors is Ada's work, or Tess's class and draft. */
enum Who {
    ADMIN,
    TESS,
    OTHER_TEACHER,
    /** Teaches another class, which an LMS gave them. */
    INSTRUCTOR,
    ADA,
    CLASSMATE,
    GUEST;

    static final Set<Who> ADMINS = Set.of(ADMIN);
    static final Set<Who> APPOINTED = Set.of(ADMIN, TESS, OTHER_TEACHER);
    static final Set<Who> STAFF = Set.of(ADMIN, TESS, OTHER_TEACHER, INSTRUCTOR);
    static final Set<Who> TESS_AND_ADMINS = Set.of(ADMIN, TESS);
    static final Set<Who> ADA_AND_HER_STAFF = Set.of(ADMIN, TESS, ADA);
    static final Set<Who> SIGNED_UP = EnumSet.complementOf(EnumSet.of(GUEST));
    static final Set<Who> EVERYONE = EnumSet.allOf(Who.class);
}
