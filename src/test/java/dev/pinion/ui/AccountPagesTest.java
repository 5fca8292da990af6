package dev.pinion.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.vaadin.flow.router.Location;
import com.vaadin.flow.router.QueryParameters;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AccountPagesTest {
    @Test
    void theWayBackSurvivesAChangeOfMind() {
        String signIn = AccountPages.link(AccountPages.SIGN_IN, new Location("lessons/gears/ratio?q=a%26b"));
        String signUp = AccountPages.link(AccountPages.SIGN_UP, new Location(signIn));

        assertThat(AccountPages.next(new Location(signUp))).isEqualTo("/lessons/gears/ratio?q=a%26b");
    }

    @Test
    void theSetupTokenIsNeverPassedOn() {
        assertThat(AccountPages.link(AccountPages.SIGN_IN, new Location("setup/secret")))
                .isEqualTo("sign-in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"https://a.invalid", "//a.invalid", "/\\a.invalid", "/\t/a.invalid", "javascript:1", ""})
    void theWayBackNeverLeavesTheSite(String next) {
        assertThat(AccountPages.next(new Location("sign-in", QueryParameters.of("next", next))))
                .isEqualTo("/");
    }
}
