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
 * Calls a Java solution once, as languages.def describes. It avoids java.nio and regular
 * expressions, which are slow to load.
 */
public final class DicepickHarness {
    /** Whatever its class is called; of several, the one in a class named Solution. */
    private static Method findSolution() throws ReflectiveOperationException {
        Method found = null;
        String[] files = new File(System.getProperty("java.class.path")).list();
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
            String line = lines.readLine();
            String[] lists = line.substring(1, line.length() - 1).split("]");
            int[][] dice = new int[lists.length][];
            for (int die = 0; die < dice.length; die++) {
                String[] faces = lists[die].substring(lists[die].indexOf('[') + 1).split(",");
                dice[die] = new int[faces.length];
                for (int side = 0; side < faces.length; side++)
                    dice[die][side] = Integer.parseInt(faces[side]);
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

    private static void run(Method method, String casePath, String reportPath)
        throws ReflectiveOperationException, IOException {
        Object dice = readDice(casePath);
        boolean isStatic = Modifier.isStatic(method.getModifiers());
        method.setAccessible(true);
        try (OutputStream report = new FileOutputStream(reportPath)) {
            Object owner = isStatic ? null : create(method.getDeclaringClass());
            report.write(("returned " + describe(method.invoke(owner, dice))).getBytes("UTF-8"));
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
