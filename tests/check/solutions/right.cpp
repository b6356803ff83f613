// Right. Takes its dice by reference and changes them, redefines int, and has its own main.
#include <algorithm>
#include <cstdio>
using namespace std;
#define int long long

vector<int> sums(const vector<vector<int>> &dice, const vector<int> &side, int wanted) {
    vector<int> all{0};
    for (size_t die = 0; die < dice.size(); die++) {
        if (side[die] != wanted)
            continue;
        vector<int> next;
        for (int sum : all)
            for (int face : dice[die])
                next.push_back(sum + face);
        all = next;
    }
    return all;
}

vector<int> solution(vector<vector<int>> &dice) {
    for (auto &die : dice)
        sort(die.begin(), die.end());
    vector<int> side(dice.size(), 1), answer;
    fill(side.begin(), side.begin() + dice.size() / 2, 0);
    int most = -1;
    do {
        vector<int> b = sums(dice, side, 1);
        sort(b.begin(), b.end());
        int wins = 0;
        for (int sum : sums(dice, side, 0))
            wins += lower_bound(b.begin(), b.end(), sum) - b.begin();
        if (wins > most) {
            most = wins;
            answer.clear();
            for (size_t die = 0; die < dice.size(); die++)
                if (side[die] == 0)
                    answer.push_back(die + 1);
        }
    } while (next_permutation(side.begin(), side.end()));
    return answer;
}

signed main() {
    while (getchar() != 'q')
        ;
}
