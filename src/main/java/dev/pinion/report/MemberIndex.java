package dev.pinion.report;

import dev.pinion.account.Person;
import dev.pinion.classroom.Namesakes;
import java.util.Arrays;
import java.util.List;

/** A class's members, each with a place in the order of their names and a name that no classmate has. */
final class MemberIndex {
    private final List<Person> members;
    private final List<String> names;

    // In order of id.
    private final long[] ids;
    private final int[] places;

    MemberIndex(List<Person> members) {
        this.members = members;
        names = members.stream()
                .map(Person::account)
                .map(Namesakes.amongPeople(members))
                .toList();
        long[] byPlace =
                members.stream().mapToLong(member -> member.account().id()).toArray();
        ids = Arrays.stream(byPlace).sorted().toArray();
        places = new int[ids.length];
        for (int place = 0; place < byPlace.length; place++) {
            places[Arrays.binarySearch(ids, byPlace[place])] = place;
        }
    }

    int size() {
        return ids.length;
    }

    /** Negative for someone who has joined since the members were read. */
    int placeOf(long accountId) {
        int found = Arrays.binarySearch(ids, accountId);
        return found < 0 ? -1 : places[found];
    }

    Person member(int place) {
        return members.get(place);
    }

    String name(int place) {
        return names.get(place);
    }
}
