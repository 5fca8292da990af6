package dev.pinion.connect.lti;

import java.util.List;

/** What someone is in one course. A role in the institution, or in the LMS itself, gives no rights. */
public enum CourseRole {
    TEACHER,
    STUDENT,
    /** A course's designer, a parent or a visitor. They may try the lesson, and are no part of the class. */
    OTHER;

    private static final String MEMBERSHIP = "http://purl.imsglobal.org/vocab/lis/v2/membership";

    public static CourseRole of(List<String> roles) {
        if (has(roles, "Instructor") || has(roles, "TeachingAssistant")) {
            return TEACHER;
        }
        return has(roles, "Learner") ? STUDENT : OTHER;
    }

    /** Picking a lesson shows nobody's work, so those who build courses may. */
    static boolean mayPickLessons(List<String> roles) {
        return switch (of(roles)) {
            case TEACHER -> true;
            case STUDENT -> has(roles, "ContentDeveloper");
            case OTHER -> has(roles, "ContentDeveloper") || has(roles, "Manager") || isAdministrator(roles);
        };
    }

    /** An LMS's admin, or Canvas's Test Student, who can be in a course without being on its roster. */
    static boolean mayBeUnlisted(List<String> roles) {
        return isAdministrator(roles) || roles.stream().anyMatch(role -> role.endsWith("#TestUser"));
    }

    private static boolean isAdministrator(List<String> roles) {
        return roles.stream().anyMatch(role -> role.endsWith("Administrator") || role.endsWith("#SysAdmin"));
    }

    /** By its bare name, in full, as LTI 1.1 wrote it, or as one of its sub-roles, such as an instructor's assistant. */
    private static boolean has(List<String> roles, String name) {
        return roles.stream()
                .anyMatch(role -> role.equals(name)
                        || role.equals(MEMBERSHIP + "#" + name)
                        || role.equals("urn:lti:role:ims/lis/" + name)
                        || role.startsWith(MEMBERSHIP + "/" + name + "#"));
    }
}
