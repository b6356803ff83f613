// Wrong: it goes through half of the splits, and forgets to score their complements.
#include <vector>
using namespace std;

long wins(vector<vector<int>> &dice, int hand, size_t die, int lead) {
    if (die == dice.size())
        return lead > 0;
    long total = 0;
    for (int face : dice[die])
        total += wins(dice, hand, die + 1, hand >> die & 1 ? lead + face : lead - face);
    return total;
}

vector<int> solution(vector<vector<int>> dice) {
    vector<int> answer;
    long most = -1;
    for (int hand = 1; hand < 1 << dice.size(); hand += 2) {
        vector<int> numbers;
        for (size_t die = 0; die < dice.size(); die++)
            if (hand >> die & 1)
                numbers.push_back(die + 1);
        if (numbers.size() * 2 == dice.size() && wins(dice, hand, 0, 0) > most) {
            most = wins(dice, hand, 0, 0);
            answer = numbers;
        }
    }
    return answer;
}
