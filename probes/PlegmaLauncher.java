// Starts a program's class as the `java` command does. From Java 25, `main` need not be static, and
// need not take the arguments.

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

final class PlegmaLauncher {
  private PlegmaLauncher() {}

  static void start(Class<?> program) throws ReflectiveOperationException {
    Method main;
    try {
      main = program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException absent) {
      main = program.getDeclaredMethod("main");
    }
    main.setAccessible(true);
    Object instance = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      Constructor<?> constructor = program.getDeclaredConstructor();
      constructor.setAccessible(true);
      instance = constructor.newInstance();
    }
    Object[] arguments = {new String[0]};
    main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : arguments);
  }
}
