package dev.pinion.connect.oidc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pinion.refusal.RefusedException;
import dev.pinion.testing.OidcProvider;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.json.JsonMapper;

class SchoolRuleTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            HOSTED_DOMAIN | @School.example, b.example | {"hd": "school.example"}                                    | true
            HOSTED_DOMAIN | school.example | {"email": "a@school.example", "email_verified": true}                   | false
            HOSTED_DOMAIN | school.example | {"hd": "myschool.example"}                                              | false
            EMAIL_DOMAIN  | school.example | {"email": "A@School.example", "email_verified": true}                   | true
            EMAIL_DOMAIN  | school.example | {"email": "a@school.example"}                                           | false
            EMAIL_DOMAIN  | school.example | {"email": "a@myschool.example", "email_verified": true}                 | false
            TENANT        | GUID           | {"tid": "GUID"}                                                         | true
            TENANT        | GUID           | {"tid": "GUID", "idp": "https://sts.windows.net/GUID/"}                 | true
            TENANT        | GUID           | {"tid": "GUID", "idp": "live.com"}                                      | false
            TENANT        | GUID           | {"tid": "another"}                                                      | false
            """)
    void onlyTheSchoolsOwnAreAdmitted(SchoolRule.Claim claim, String typed, String claims, boolean admitted) {
        SchoolRule rule = SchoolRule.parse(claim, typed.replace("GUID", OidcProvider.TENANT));

        assertThat(rule.admits(JsonMapper.shared().readTree(claims.replace("GUID", OidcProvider.TENANT))))
                .isEqualTo(admitted);
    }

    @ParameterizedTest
    @CsvSource({"HOSTED_DOMAIN, ''", "EMAIL_DOMAIN, *", "TENANT, common", "TENANT, 9188040d-6c67-4c5b-b112-36a304b66dad"
    })
    void aLimitThatLimitsNothingIsRefused(SchoolRule.Claim claim, String typed) {
        assertThatThrownBy(() -> SchoolRule.parse(claim, typed)).isInstanceOf(RefusedException.class);
    }
}
