import java.lang.reflect.Method;

class Reflection {
    // The array is made only on the way into the JDK's own Method.invoke.
    static Object spread(Method setter, Object bean, Object value) throws Exception { return setter.invoke(bean, value); }

    static Object unspread(Method method, Object[] arguments) throws Exception { return method.invoke(null, arguments); }
}
