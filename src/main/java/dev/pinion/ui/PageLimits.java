package dev.pinion.ui;

import com.vaadin.flow.component.UI;
import com.vaadin.flow.server.HandlerHelper;
import com.vaadin.flow.server.ServiceInitEvent;
import com.vaadin.flow.server.VaadinRequest;
import com.vaadin.flow.server.VaadinResponse;
import com.vaadin.flow.server.VaadinServiceInitListener;
import com.vaadin.flow.server.VaadinSession;
import com.vaadin.flow.server.communication.PushConnection;
import com.vaadin.flow.shared.ApplicationConstants;
import dev.pinion.account.Account;
import dev.pinion.account.SignedIn;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Limits the pages that one account, and this node, have open, since each is kept in memory. Those that have lost their
 * browser go first. Anyone can be many guests, so guests' pages then give way to members, and to whoever comes to sign in.
 */
@Component
class PageLimits implements VaadinServiceInitListener, MeterBinder {
    static final int MAX_FOR_EACH_ACCOUNT = 20;

    /** A page and its sockets take about a third of this. The rest is for its run, and for all else. */
    private static final long HEAP_FOR_EACH_PAGE = 1_200_000;

    private static final Duration TIME_TO_CONNECT = Duration.ofSeconds(30);

    private static final class Page {
        final UI ui;
        final VaadinSession session;
        volatile @Nullable Account owner;

        Page(UI ui) {
            this.ui = ui;
            session = ui.getSession();
        }

        boolean isAbandoned() {
            PushConnection push = ui.getInternals().getPushConnection();
            return push == null || !push.isConnected();
        }

        boolean isMembersAndMayBeLoading() {
            return isOwnedBy(account -> !account.guest())
                    && System.currentTimeMillis() - heardAt() < TIME_TO_CONNECT.toMillis();
        }

        /** A click counts as a heartbeat too. */
        long heardAt() {
            return ui.getInternals().getLastHeartbeatTimestamp();
        }

        boolean isOwnedBy(Predicate<Account> test) {
            Account account = owner;
            return account != null && test.test(account);
        }
    }

    private final int maxPages;

    /** Oldest first. */
    private final SequencedSet<Page> pages = new LinkedHashSet<>();

    /** @param maxPages 0 leaves it to the size of the heap */
    PageLimits(@Value("${pinion.max-pages:0}") int maxPages) {
        this.maxPages = maxPages > 0 ? maxPages : (int) (Runtime.getRuntime().maxMemory() / HEAP_FOR_EACH_PAGE);
    }

    @Override
    public void serviceInit(ServiceInitEvent event) {
        event.addRequestHandler((session, request, response) -> refuseIfFull(request, response));
        event.getSource().addUIInitListener(init -> watch(new Page(init.getUI())));
    }

    @Override
    public void bindTo(MeterRegistry registry) {
        Gauge.builder("pinion.pages.open", this::count).register(registry);
        Gauge.builder("pinion.pages.max", () -> maxPages).register(registry);
    }

    private synchronized int count() {
        return pages.size();
    }

    /**
     * A page comes in two requests. The first, for the document, can be answered with a message. The second, from its
     * script, makes the page, and is given some slack so that it fails only for a program that skips the first.
     */
    private boolean refuseIfFull(VaadinRequest request, VaadinResponse response) throws IOException {
        boolean script = HandlerHelper.isRequestType(request, HandlerHelper.RequestType.INIT);
        String path = Objects.toString(
                script ? request.getParameter(ApplicationConstants.REQUEST_LOCATION_PARAMETER) : request.getPathInfo(),
                "");
        boolean document = request.getParameter(ApplicationConstants.REQUEST_TYPE_PARAMETER) == null
                && !path.startsWith("/VAADIN/");
        if ((!script && !document) || makeRoom(request, path, script)) {
            return false;
        }
        ClosedPage.refuse(response);
        return true;
    }

    private synchronized boolean makeRoom(VaadinRequest request, String path, boolean script) {
        if (pages.size() < maxPages) {
            return true;
        }
        boolean member = SignedIn.account(request.getUserPrincipal())
                .filter(account -> !account.guest())
                .isPresent();
        Optional<Page> spare = spare(member || AccountPages.leadsToSignIn(path));
        if (script) {
            spare.ifPresent(page -> close(page, ClosedPage.Reason.FULL));
        }
        return spare.isPresent() || (script && pages.size() < maxPages + maxPages / 10);
    }

    /** @param pressing whether the newcomer is a member, or on the way to being one */
    private Optional<Page> spare(boolean pressing) {
        List<Page> ownerless = pages.stream().filter(page -> page.owner == null).toList();
        Optional<Page> abandoned = pages.stream()
                .filter(page -> page.isAbandoned() && !page.isMembersAndMayBeLoading())
                .min(Comparator.comparingLong(Page::heardAt));
        // No throttle limits pages without an account, so on a full node they keep only a tenth of the room.
        Stream<Page> surplus = ownerless.stream().filter(page -> ownerless.size() > maxPages / 10);
        Stream<Page> yielding = Stream.concat(
                        pages.reversed().stream().filter(page -> page.isOwnedBy(Account::guest)), ownerless.stream())
                .filter(page -> pressing);
        return abandoned.or(surplus::findFirst).or(yielding::findFirst);
    }

    private void watch(Page page) {
        page.ui.addDetachListener(detach -> forget(page));
        page.ui.addAfterNavigationListener(arrived -> {
            // A guest is made only now.
            CurrentUser.find().ifPresent(account -> assign(page, account));
        });
        synchronized (this) {
            pages.add(page);
        }
        SignedIn.account(VaadinRequest.getCurrent().getUserPrincipal()).ifPresent(account -> assign(page, account));
    }

    private synchronized void assign(Page page, Account owner) {
        page.owner = owner;
        List<Page> others = pages.stream()
                .filter(other -> other != page && other.isOwnedBy(account -> account.id() == owner.id()))
                .toList();
        if (others.size() >= MAX_FOR_EACH_ACCOUNT) {
            others.stream()
                    .min(Comparator.comparing((Page other) -> !other.isAbandoned())
                            .thenComparingLong(Page::heardAt))
                    .ifPresent(spare -> close(spare, ClosedPage.Reason.TABS));
        }
    }

    private synchronized void forget(Page page) {
        pages.remove(page);
    }

    /** The tab is sent elsewhere, since one that only finds its page gone loads it again, and so closes another. */
    private void close(Page page, ClosedPage.Reason reason) {
        forget(page);
        // The caller holds its own session's lock, and Vaadin forbids holding two.
        Thread.startVirtualThread(() -> {
            // Not queued, since Vaadin may run its queue while it goes through the session's pages.
            page.session.accessSynchronously(() -> {
                UI ui = page.ui;
                if (ui.isAttached()) {
                    ui.accessSynchronously(() -> {
                        ClosedPage.show(ui, reason);
                        ui.push();
                        page.session.removeUI(ui);
                    });
                }
            });
        });
    }
}
