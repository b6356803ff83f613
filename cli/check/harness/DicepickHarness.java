import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/**
 * Calls a Java solution once. usage: DicepickHarness CASE ANSWER (see harness.c)
 *
 * With --check it only looks for the method. It avoids java.nio, which is slow to load.
 */
public final class DicepickHarness {
    /** Whatever its class is called; of several, the one in a class named Solution. */
    private static Method findSolution() throws ReflectiveOperationException {
        Method found = null;
        String[] files = new File(".").list();
        Arrays.sort(files);
        for (String file : files) {
            if (!file.endsWith(".class"))
                continue;
            String name = file.substring(0, file.lastIndexOf('.'));
            Class<?> type = Class.forName(name, false, DicepickHarness.class.getClassLoader());
            for (Method method : type.getDeclaredMethods())
                if (isSolution(method) && (found == null || name.equals("Solution")))
                    found = method;
        }
        if (found == null)
            throw new NoSuchMethodException("int[] solution(int[][] dice)");
        return found;
    }

    private static boolean isSolution(Method method) {
        return method.getName().equals("solution") && method.getParameterCount() == 1 &&
            method.getParameterTypes()[0] == int[][].class &&
            !Modifier.isAbstract(method.getModifiers());
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = inner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                           : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return inner ? constructor.newInstance(create(type.getEnclosingClass()))
                     : constructor.newInstance();
    }

    private static int[][] readDice(String path) throws IOException {
        try (BufferedReader lines = new BufferedReader(new FileReader(path))) {
            int[][] dice = new int[Integer.parseInt(lines.readLine())][];
            for (int die = 0; die < dice.length; die++) {
                String[] words = lines.readLine().split(" ");
                dice[die] = new int[words.length - 1];
                for (int side = 0; side < dice[die].length; side++)
                    dice[die][side] = Integer.parseInt(words[side + 1]);
            }
            return dice;
        }
    }

    private static String describe(Object answer) {
        if (answer == null || !answer.getClass().isArray())
            return String.valueOf(answer);
        Object[] items = new Object[Array.getLength(answer)];
        for (int i = 0; i < items.length; i++)
            items[i] = Array.get(answer, i);
        return Arrays.deepToString(items);
    }

    private static void run(Method method, String casePath, String answerPath)
        throws ReflectiveOperationException, IOException {
        Object dice = readDice(casePath);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        method.setAccessible(true);
        Object answer = method.invoke(isStatic ? null : create(method.getDeclaringClass()), dice);
        try (OutputStream file = new FileOutputStream(answerPath)) {
            file.write(describe(answer).getBytes("UTF-8"));
        }
    }

    /** Prints the first cause with the innermost few of the learner's own frames. */
    private static void printError(Throwable error) {
        while (error.getCause() != null && (error instanceof InvocationTargetException ||
                                            error instanceof ExceptionInInitializerError))
            error = error.getCause();
        System.err.println(error);
        int left = 8;
        for (StackTraceElement frame : error.getStackTrace())
            if ("Solution.java".equals(frame.getFileName()) && left-- > 0)
                System.err.println("    at " + frame);
    }

    public static void main(String[] arguments) {
        int status = 0;
        try {
            Method method = findSolution();
            if (arguments.length == 2)
                run(method, arguments[0], arguments[1]);
        } catch (Throwable error) {
            printError(error);
            status = 1;
        }
        System.out.flush();
        Runtime.getRuntime().halt(status); // at once: the solution may have left threads running
    }
}
