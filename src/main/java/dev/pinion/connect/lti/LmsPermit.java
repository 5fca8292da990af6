package dev.pinion.connect.lti;

/** Something that an admin has allowed an LMS, or that one of its launches has asked for. */
public record LmsPermit(Kind kind, String name, boolean allowed) {
    public enum Kind {
        /** One installation of Pinion in the LMS. In Canvas any teacher who knows the client ID can make one. */
        DEPLOYMENT,
        /** A further origin at which the LMS's services may be called. */
        ORIGIN
    }
}
