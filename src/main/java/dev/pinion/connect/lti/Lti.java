package dev.pinion.connect.lti;

import dev.pinion.connect.WebAddresses;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that 1EdTech's specifications give, and the paths at which Pinion answers to them. */
public final class Lti {
    public static final String LOGIN = "/lti/login";
    public static final String LAUNCH = "/lti/launch";
    public static final String KEY_SET = "/lti/jwks";
    public static final String REGISTER = "/lti/register/";

    /** A link in a course is this and a lesson's id. It holds nothing else, so that a copy of the course can use it. */
    public static final String LESSONS = "/lti/lessons/";

    private static final String SPEC = "https://purl.imsglobal.org/spec/";

    public static final String SCORE_SCOPE = SPEC + "lti-ags/scope/score";
    public static final String LINE_ITEM_SCOPE = SPEC + "lti-ags/scope/lineitem";
    public static final String LINE_ITEM_READ_SCOPE = SPEC + "lti-ags/scope/lineitem.readonly";
    public static final String ROSTER_SCOPE = SPEC + "lti-nrps/scope/contextmembership.readonly";

    /** Every score is a percentage. */
    public static final int SCORE_MAXIMUM = 100;

    static final String CLAIM = SPEC + "lti/claim/";
    static final String DEEP_LINK_CLAIM = SPEC + "lti-dl/claim/";
    static final String GRADES_CLAIM = SPEC + "lti-ags/claim/endpoint";
    static final String ROSTER_CLAIM = SPEC + "lti-nrps/claim/namesroleservice";
    static final String TOOL_CONFIGURATION = SPEC + "lti-tool-configuration";
    static final String PLATFORM_CONFIGURATION = SPEC + "lti-platform-configuration";

    static final String VERSION = "1.3.0";
    static final String RESOURCE_LINK_REQUEST = "LtiResourceLinkRequest";
    static final String DEEP_LINKING_REQUEST = "LtiDeepLinkingRequest";

    /** The specification's limit, for the ids of deployments, contexts and links. */
    static final int MAX_ID = 255;

    /** A teacher may also paste a lesson's ordinary address into the LMS. */
    private static final Pattern LESSON_PATH = Pattern.compile("(?:/lti)?/lessons/([^/]+)(?:/.*)?");

    private Lti() {}

    /** The id of the lesson that a link's address names. */
    public static Optional<String> lessonIn(String target) {
        return WebAddresses.parse(target)
                .map(address -> LESSON_PATH.matcher(address.getPath()))
                .filter(Matcher::matches)
                .map(path -> path.group(1));
    }
}
