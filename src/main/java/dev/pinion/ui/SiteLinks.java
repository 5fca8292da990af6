package dev.pinion.ui;

import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Nav;
import com.vaadin.flow.router.Location;
import dev.pinion.account.Account;
import dev.pinion.account.Role;
import java.util.List;
import java.util.Set;

/** The header's links to the parts of the site that the account may open. */
final class SiteLinks extends Nav {
    private record Link(String label, String address, Set<Role> roles) {}

    private static final List<Link> LINKS = List.of(
            new Link("Classes", "classes", Set.of(Role.INSTRUCTOR, Role.TEACHER, Role.ADMIN)),
            new Link("Studio", "studio", Set.of(Role.TEACHER, Role.ADMIN)),
            new Link("School", "school", Set.of(Role.ADMIN)),
            new Link("People", "people", Set.of(Role.ADMIN)),
            new Link("Connections", "connections", Set.of(Role.ADMIN)));

    SiteLinks() {
        addClassName("site-links");
        setAriaLabel("Site");
    }

    void show(Location here) {
        removeAll();
        Role role = CurrentUser.find().map(Account::role).orElse(Role.STUDENT);
        for (Link link : LINKS) {
            if (link.roles().contains(role)) {
                var anchor = new Anchor(link.address(), link.label());
                if (link.address().equals(here.getFirstSegment())) {
                    anchor.getElement().setAttribute("aria-current", "true");
                }
                add(anchor);
            }
        }
        setVisible(getComponentCount() > 0);
    }
}
