// Calls a C# solution once, as languages.def describes.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Reflection;
using System.Threading;

public static class DicepickHarness {
    const int StackBytes = 64 << 20;

    // Whatever its class and namespace are called; of several, the one in a class named Solution.
    static MethodInfo FindSolution() {
        const BindingFlags any = BindingFlags.Public | BindingFlags.NonPublic |
                                 BindingFlags.Instance | BindingFlags.Static;
        MethodInfo found = null;
        foreach (Type type in typeof(DicepickHarness).Assembly.GetTypes()) {
            MethodInfo method = type.GetMethod("solution", any, null, new[] { typeof(int[,]) }, null);
            if (method != null && !method.IsAbstract && (found == null || type.Name == "Solution"))
                found = method;
        }
        if (found == null)
            throw new MissingMethodException("int[] solution(int[,] dice)");
        return found;
    }

    static int[,] ReadDice(string path) {
        string line = File.ReadAllText(path).Trim('[', ']', '\n');
        string[] lists = line.Split(new[] { "],[" }, StringSplitOptions.None);
        var dice = new int[lists.Length, lists[0].Split(',').Length];
        for (int die = 0; die < lists.Length; die++) {
            string[] faces = lists[die].Split(',');
            for (int side = 0; side < faces.Length; side++)
                dice[die, side] = int.Parse(faces[side]);
        }
        return dice;
    }

    static string Describe(object answer) {
        if (answer is string || !(answer is IEnumerable))
            return answer == null ? "null" : answer.ToString();
        var items = new List<object>();
        foreach (object item in (IEnumerable)answer)
            items.Add(item);
        return "[" + string.Join(", ", items) + "]";
    }

    static void Run(MethodInfo method, string casePath, string reportPath) {
        object[] parameters = { ReadDice(casePath) };
        using (var report = new StreamWriter(reportPath)) {
            object owner = method.IsStatic ? null : Activator.CreateInstance(method.DeclaringType, true);
            report.Write("returned " + Describe(method.Invoke(owner, parameters)));
        }
    }

    // Prints the first cause with the innermost few of the learner's own frames.
    static void PrintError(Exception error) {
        error = error.GetBaseException();
        Console.Error.WriteLine(error.GetType() + ": " + error.Message);
        int left = 8;
        foreach (StackFrame frame in new StackTrace(error, true).GetFrames() ?? new StackFrame[0])
            if (Path.GetFileName(frame.GetFileName()) == "Solution.cs" && left-- > 0)
                Console.Error.WriteLine("    at " + frame.GetMethod().Name + " (Solution.cs:" +
                                        frame.GetFileLineNumber() + ")");
    }

    public static void Main(string[] arguments) {
        int status = 0;
        var thread = new Thread(() => {
            try {
                MethodInfo method = FindSolution();
                if (arguments.Length == 2)
                    Run(method, arguments[0], arguments[1]);
            } catch (Exception error) {
                PrintError(error);
                status = 1;
            }
        }, StackBytes);
        thread.Start();
        thread.Join();
        Environment.Exit(status); // at once: the solution may have left threads running
    }
}
