package noughts.harness;

import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The student's class, and up to two games of it. */
final class Invoker {
  private static final List<String> ABSENT = List.of("absent");
  private static final List<String> UNASKED = List.of("unasked");
  private static final List<String> VOID = List.of("value", "void");
  private static final int MAX_FRAMES = 12;

  /** How long a thread may outlast main. */
  private static final long THREAD_MILLIS = 500;

  /**
   * A call as it is written: its kind, a name, and arguments, between bars. An argument starts with
   * i for an int, h for a char, e for a constant of an enum, s for a string literal, or c for a
   * copy of one.
   */
  static final class Call {
    final String kind;
    final String name;
    final Object[] arguments;
    Class<?> foundIn;
    Member member;

    Call(String written) {
      String[] parts = written.split("\\|");
      kind = parts[0];
      name = parts.length > 1 ? parts[1] : "";
      arguments = new Object[Math.max(0, parts.length - 2)];
      for (int place = 0; place < arguments.length; place++) {
        String text = parts[place + 2].substring(1);
        arguments[place] =
            switch (parts[place + 2].charAt(0)) {
              case 'i' -> Integer.valueOf(text);
              case 'h' -> text.charAt(0);
              case 'e' -> new Constant(text);
              case 's' -> text.intern();
              default -> new String(text);
            };
      }
    }
  }

  /** An enum constant by name, since its enum is only known once the method is found. */
  private record Constant(String name) {}

  private final Path folder;
  private final String className;
  private final Object[] games = new Object[2];
  private Class<?> type;
  private int current;

  /** Released when memory runs out, so that the harness can still report that. */
  private byte[] reserve = new byte[8 << 20];

  Invoker(Path folder, String className) {
    this.folder = folder;
    this.className = className;
  }

  /** Whether a call has run out of memory or of stack, or left a thread running. */
  boolean isExhausted() {
    return reserve == null;
  }

  List<String> answer(Call call) {
    try {
      if (type == null || call.kind.equals("reload") || call.kind.startsWith("main")) {
        type = new Loader(folder).loadClass(className);
      }
      return switch (call.kind) {
        case "reload" -> VOID;
        case "new", "use" -> choose(call);
        case "main", "main-typed" -> play(call.name, call.kind.equals("main-typed"));
        case "declared-method", "declared-field" -> declaration(find(call));
        case "method", "field" ->
            games[current] == null ? UNASKED : use(find(call), call.arguments);
        case "peek" -> games[current] == null ? UNASKED : peek();
        default -> UNASKED;
      };
    } catch (NoSuchMethodException missing) {
      return ABSENT;
    } catch (Exception | Error wrapped) {
      Throwable thrown = unwrap(wrapped);
      return trace("thrown", thrown.toString(), thrown.getStackTrace());
    }
  }

  List<String> hang(StackTraceElement[] stack) {
    Console.end("hang");
    return Console.current == null ? trace("hang", "", stack) : Console.current.answer();
  }

  private List<String> choose(Call call) throws ReflectiveOperationException {
    current = Integer.parseInt(call.name);
    if (call.kind.equals("new")) {
      games[current] = null;
      if (call.foundIn != type) {
        call.member = type.getDeclaredConstructor();
        call.foundIn = type;
        ((Constructor<?>) call.member).setAccessible(true);
      }
      games[current] = ((Constructor<?>) call.member).newInstance();
    }
    return VOID;
  }

  private List<String> play(String moves, boolean isTyped)
      throws NoSuchMethodException, InterruptedException {
    Method main = type.getMethod("main", String[].class);
    main.setAccessible(true);
    Console.current = new Console(moves, isTyped);
    List<Thread> earlier = threads();
    String status = "0";
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (ReflectiveOperationException | RuntimeException | Error wrapped) {
      unwrap(wrapped).printStackTrace();
      status = "1";
    }
    // Unless it is told to exit, Java waits for every thread that is no daemon.
    for (Thread thread : threads()) {
      if (!Console.current.hasEnded() && !thread.isDaemon() && !earlier.contains(thread)) {
        thread.join(THREAD_MILLIS);
        if (thread.isAlive()) {
          Console.end("thread");
          reserve = null;
        }
      }
    }
    Console.end(status);
    return Console.current.answer();
  }

  private static List<Thread> threads() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    return Arrays.asList(threads).subList(0, Thread.enumerate(threads));
  }

  private Throwable unwrap(Throwable thrown) {
    while (thrown instanceof InvocationTargetException
        || thrown instanceof ExceptionInInitializerError) {
      thrown = thrown.getCause();
    }
    if (thrown instanceof VirtualMachineError) {
      reserve = null;
    }
    return thrown;
  }

  private Member find(Call call) throws NoSuchMethodException {
    if (call.foundIn != type) {
      call.foundIn = type;
      call.member = null;
      for (Class<?> owner = type;
          isOwn(owner) && call.member == null;
          owner = owner.getSuperclass()) {
        for (Member member :
            call.kind.endsWith("field") ? owner.getDeclaredFields() : owner.getDeclaredMethods()) {
          if (member.getName().equals(call.name) && takes(member, call.arguments)) {
            ((AccessibleObject) member).setAccessible(true);
            call.member = member;
          }
        }
      }
    }
    if (call.member == null) {
      throw new NoSuchMethodException();
    }
    return call.member;
  }

  private static boolean isOwn(Class<?> owner) {
    return owner != null && owner.getClassLoader() instanceof Loader;
  }

  private static boolean takes(Member member, Object[] arguments) {
    Class<?>[] types =
        member instanceof Method method ? method.getParameterTypes() : new Class<?>[0];
    boolean fits = types.length == arguments.length;
    for (int place = 0; fits && place < types.length; place++) {
      Class<?> wanted = types[place];
      Object given = arguments[place];
      fits =
          wanted == given.getClass()
              || wanted == int.class && given instanceof Integer
              || wanted == char.class && given instanceof Character
              || wanted.isEnum() && given instanceof Constant;
    }
    return fits;
  }

  private static List<String> declaration(Member member) {
    int modifiers = member.getModifiers();
    String access =
        Modifier.isPublic(modifiers)
            ? "public"
            : Modifier.isPrivate(modifiers) ? "private" : "package";
    Class<?> result =
        member instanceof Method method ? method.getReturnType() : ((Field) member).getType();
    String name =
        result == Boolean.class
            ? "boolean"
            : result == Integer.class
                ? "int"
                : result == Character.class ? "char" : result.getSimpleName();
    return List.of("declared", access, name);
  }

  private List<String> use(Member member, Object[] arguments) throws ReflectiveOperationException {
    Object game = games[current];
    Object value =
        member instanceof Method method
            ? method.invoke(game, withConstants(method, arguments))
            : ((Field) member).get(game);
    if (member instanceof Method method && method.getReturnType() == void.class) {
      return VOID;
    }
    String kind = value instanceof String ? "text" : value instanceof Character ? "char" : "value";
    return List.of(kind, show(value));
  }

  /** A mark is always the first argument. */
  private static Object[] withConstants(Method method, Object[] arguments)
      throws ReflectiveOperationException {
    if (arguments.length == 0 || !(arguments[0] instanceof Constant constant)) {
      return arguments;
    }
    Field field = method.getParameterTypes()[0].getField(constant.name());
    field.setAccessible(true);
    Object[] given = arguments.clone();
    given[0] = field.get(null);
    return given;
  }

  private static String show(Object value) {
    return value instanceof Enum<?> constant ? constant.name() : String.valueOf(value);
  }

  /** The first array of 9, 3 by 3 or 4 by 4, row by row between commas. The last is used from 1. */
  private List<String> peek() throws IllegalAccessException {
    for (Field field : type.getDeclaredFields()) {
      field.setAccessible(true);
      Object array = field.getType().isArray() ? field.get(games[current]) : null;
      int length = array == null ? 0 : Array.getLength(array);
      boolean isSquare =
          (length == 3 || length == 4) && field.getType().getComponentType().isArray();
      if (isSquare || length == 9) {
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < 9; cell++) {
          Object row = isSquare ? Array.get(array, cell / 3 + length - 3) : array;
          cells.append(show(Array.get(row, isSquare ? cell % 3 + length - 3 : cell))).append(',');
        }
        return List.of("text", cells.toString());
      }
    }
    return ABSENT;
  }

  private static List<String> trace(String kind, String summary, StackTraceElement[] stack) {
    List<String> parts = new ArrayList<>(List.of(kind, summary));
    for (StackTraceElement step : stack) {
      if (Loader.NAME.equals(step.getClassLoaderName()) && parts.size() < MAX_FRAMES) {
        parts.add(
            step.getMethodName() + "(" + step.getFileName() + ":" + step.getLineNumber() + ")");
      }
    }
    return parts;
  }
}
