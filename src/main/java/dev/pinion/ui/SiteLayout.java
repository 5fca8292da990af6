package dev.pinion.ui;

import com.vaadin.flow.component.HasElement;
import com.vaadin.flow.component.HtmlComponent;
import com.vaadin.flow.component.html.Anchor;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.Header;
import com.vaadin.flow.component.html.Main;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.component.html.Span;
import com.vaadin.flow.router.AfterNavigationEvent;
import com.vaadin.flow.router.AfterNavigationObserver;
import com.vaadin.flow.router.RouterLayout;
import com.vaadin.flow.server.auth.AnonymousAllowed;
import dev.pinion.connect.Connections;
import org.springframework.beans.factory.annotation.Value;

/**
 * The frame of every page: a slim header, {@code --header-height} tall, above the page's one {@code <main>}. A view
 * joins it with {@code @Route(value = "...", layout = Shell.class)} and {@code @PermitAll}.
 */
@AnonymousAllowed
public final class SiteLayout extends Div implements RouterLayout, AfterNavigationObserver {
    private final Main main = new Main();
    private final SiteLinks links = new SiteLinks();

    private final PageConnection connection = new PageConnection();
    private final AccountMenu accountMenu;

    SiteLayout(
            AccountCookie cookie,
            WaitingGuests waiting,
            Connections connections,
            @Value("${pinion.demo}") boolean demo) {
        accountMenu = new AccountMenu(cookie, waiting, connections);
        main.getElement().setAttribute("tabindex", "-1");

        var header = new Header(brand(), links, accountMenu, new HtmlComponent("pinion-theme"));
        header.addClassName("site-header");
        addClassName("site");
        add(skipLink(), header, main, connection);
        if (demo) {
            var mark = new Paragraph("Demo: this school and everyone in it are made up.");
            mark.addClassName("site-demo");
            addComponentAtIndex(1, mark);
        }
    }

    @Override
    public void showRouterLayoutContent(HasElement content) {
        main.getElement().appendChild(content.getElement());
    }

    @Override
    public void afterNavigation(AfterNavigationEvent event) {
        // For page/address.ts.
        getElement().setAttribute("data-address", event.getLocation().getPathWithQueryParameters());
        connection.show(event.getLocation());
        links.show(event.getLocation());
        accountMenu.show(event.getLocation());
    }

    private static Anchor brand() {
        var mark = new Span();
        mark.addClassName("site-mark");
        var brand = new Anchor(".", mark, new Span("Pinion"));
        brand.addClassName("site-brand");
        return brand;
    }

    /** A button, because the page's {@code <base>} would send a link to {@code #main} to the home page. */
    private NativeButton skipLink() {
        var skip =
                new NativeButton("Skip to content", click -> main.getElement().callJsFunction("focus"));
        skip.addClassName("site-skip");
        return skip;
    }
}
