package dev.pinion.storage;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.aop.support.AopUtils;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Mends a habit of a driver in one place, for every query: each call to a connection or a statement passes through here. */
final class InterceptedDataSource extends DelegatingDataSource {
    interface Interceptor {
        @Nullable
        Object intercept(Call call) throws Throwable;
    }

    interface Interceptors {
        Interceptor forConnection(Connection connection) throws SQLException;
    }

    /** One call that is still to be made. Its arguments may be changed first. */
    static final class Call {
        final boolean onConnection;
        final String method;
        final @Nullable Object[] arguments;

        /** That of the statement, if it has any. */
        final String sql;

        private final Object target;
        private final Method reflected;

        private Call(Object target, Method method, @Nullable Object[] arguments, @Nullable String prepared) {
            this.target = target;
            onConnection = target instanceof Connection;
            this.reflected = method;
            this.method = method.getName();
            this.arguments = arguments;
            sql = prepared != null ? prepared : arguments.length > 0 && arguments[0] instanceof String text ? text : "";
        }

        @Nullable
        Object proceed() throws Throwable {
            return AopUtils.invokeJoinpointUsingReflection(target, reflected, arguments);
        }
    }

    private final Interceptors interceptors;

    InterceptedDataSource(DataSource source, Interceptors interceptors) {
        super(source);
        this.interceptors = interceptors;
    }

    @Override
    public Connection getConnection() throws SQLException {
        Connection connection = super.getConnection();
        return (Connection) proxy(Connection.class, connection, null, interceptors.forConnection(connection));
    }

    private static Object proxy(Class<?> type, Object target, @Nullable String prepared, Interceptor interceptor) {
        return Proxy.newProxyInstance(
                Call.class.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    if (method.getName().equals("equals")) {
                        return proxy == arguments[0];
                    }
                    var call = new Call(target, method, arguments == null ? new Object[0] : arguments, prepared);
                    Object result = interceptor.intercept(call);
                    return Statement.class.isAssignableFrom(method.getReturnType())
                            ? proxy(
                                    method.getReturnType(),
                                    requireNonNull(result),
                                    call.sql.isEmpty() ? null : call.sql,
                                    interceptor)
                            : result;
                });
    }
}
