package dev.pinion.catalog;

import dev.pinion.account.Account;
import dev.pinion.account.Accounts;
import dev.pinion.refusal.RefusedException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;

/** The teachers who may edit and publish a draft beside its owner. Its owner and admins choose them. */
@Service
public class DraftEditors {
    /**
     * Who works on a draft, as one of them sees it.
     *
     * @param candidates the other teachers, whom the actor may add. Empty unless {@code mayChange}
     */
    public record Team(Optional<Account> owner, List<Account> editors, boolean mayChange, List<Account> candidates) {}

    private static final String IS_EDITOR = "id in (select account_id from draft_editor where draft_id = :draft)";
    private static final String IS_OWNER =
            "exists (select 1 from draft where draft.id = :draft and owner_id = account.id)";

    private final JdbcClient jdbc;
    private final Drafts drafts;
    private final DraftStore store;

    DraftEditors(JdbcClient jdbc, Drafts drafts, DraftStore store) {
        this.jdbc = jdbc;
        this.drafts = drafts;
        this.store = store;
    }

    public Team of(Account actor, String draftId) {
        boolean mayChange = store.controls(actor, drafts.get(actor, draftId));
        String candidate = "role = 'TEACHER' and not disabled and not %s and not %s".formatted(IS_EDITOR, IS_OWNER);
        return new Team(
                accounts(draftId, IS_OWNER).stream().findAny(),
                accounts(draftId, IS_EDITOR + " and not " + IS_OWNER),
                mayChange,
                mayChange ? accounts(draftId, candidate) : List.of());
    }

    public void add(Account actor, String draftId, long colleagueId) {
        Team team = of(actor, draftId);
        if (!team.mayChange()) {
            throw notTheOwner();
        }
        if (team.candidates().stream().noneMatch(candidate -> candidate.id() == colleagueId)) {
            throw new RefusedException("They can edit it already, or are no longer a teacher.");
        }
        jdbc.sql("insert into draft_editor (draft_id, account_id) values (?, ?)")
                .params(draftId, colleagueId)
                .update();
    }

    /** An editor may also leave. */
    public void remove(Account actor, String draftId, long colleagueId) {
        if (!of(actor, draftId).mayChange() && colleagueId != actor.id()) {
            throw notTheOwner();
        }
        jdbc.sql("delete from draft_editor where draft_id = ? and account_id = ?")
                .params(draftId, colleagueId)
                .update();
    }

    private List<Account> accounts(String draftId, String condition) {
        return jdbc.sql("select * from account where " + condition + " order by lower(display_name), id")
                .param("draft", draftId)
                .query(Accounts::read)
                .list();
    }

    private static RefusedException notTheOwner() {
        return new RefusedException("Only its owner or an admin can choose a lesson's editors.");
    }
}
