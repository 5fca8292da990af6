package dev.pinion.testing.lms;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** A course in a {@link TestLms}, with its people, links and gradebook. */
public final class Course {
    public static final String LEARNER = "http://purl.imsglobal.org/vocab/lis/v2/membership#Learner";
    public static final String INSTRUCTOR = "http://purl.imsglobal.org/vocab/lis/v2/membership#Instructor";

    /** A roster may give other roles than a launch does, and null leaves someone off it. */
    public record Member(String id, String name, List<String> roles, List<String> listedRoles) {}

    /** Its column is null if it is not graded. */
    public record Link(Course course, String id, String title, String url, Column column) {}

    public static final class Column {
        final String id = UUID.randomUUID().toString();
        final Map<String, Object> fields;

        /** Every score that was accepted, oldest first. */
        final List<JsonNode> scores = new CopyOnWriteArrayList<>();

        Column(Map<String, Object> fields) {
            this.fields = fields;
        }

        public List<JsonNode> scoresOf(String userId) {
            return scores.stream()
                    .filter(score -> score.path("userId").asString().equals(userId))
                    .toList();
        }

        public List<Integer> pointsOf(String userId) {
            return scoresOf(userId).stream()
                    .map(score -> score.path("scoreGiven").asInt())
                    .toList();
        }
    }

    public final String id = UUID.randomUUID().toString();
    public final String title;
    public final List<Link> links = new CopyOnWriteArrayList<>();
    public final List<Column> columns = new CopyOnWriteArrayList<>();

    final Map<String, Member> members = new ConcurrentSkipListMap<>();

    Course(String title) {
        this.title = title;
    }

    /** A member's id is their first name in lower case. */
    public Course enrol(String name, String... roles) {
        return enrol(name, List.of(roles), List.of(roles));
    }

    public Course enrol(String name, List<String> roles, List<String> listedRoles) {
        String id = name.replaceFirst(" .*", "").toLowerCase(Locale.ROOT);
        members.put(id, new Member(id, name, roles, listedRoles));
        return this;
    }

    public void drop(String memberId) {
        members.remove(memberId);
    }

    public Link addLink(String title, String url, boolean graded) {
        String linkId = UUID.randomUUID().toString();
        Column column = graded ? new Column(Map.of("label", title, "resourceLinkId", linkId)) : null;
        if (graded) {
            columns.add(column);
        }
        links.add(new Link(this, linkId, title, url, column));
        return links.getLast();
    }
}
