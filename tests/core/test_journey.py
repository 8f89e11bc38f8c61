"""Where a group stands on the journey, also after the list of stops has changed."""

from badger_and_mole.core.journey import STEPS, SURPRISE, Journey, Parcel, Progress, Stop

ICE, BALL = Parcel("ice"), Parcel("ball", is_toy=True)


def stop(name, parcel=None, **more):
    return Stop(name, "valley", "", "mole", {"shape": name}, parcel, **more)


A, B, C, D, NEW = stop("a"), stop("b", ICE), stop("c", BALL), stop("d"), stop("new")
PATH = Journey((A, B, C, D))
AT_C = Progress().after("a", won=True).after("b", won=False)


def test_a_new_group_has_only_the_first_stop():
    assert PATH.reached(Progress()) == (A,) and PATH.next(Progress()) == A
    assert not PATH.offers_surprise(Progress())


def test_a_stop_that_is_played_again_locks_nothing_and_keeps_its_bloom():
    assert PATH.reached(AT_C) == (A, B, C)
    assert AT_C.after("a", won=False) == AT_C


def test_a_stop_that_is_added_behind_them_is_open_and_holds_nobody_up():
    longer = Journey((A, NEW, B, C, D))
    assert longer.reached(AT_C) == (A, NEW, B, C) and longer.next(AT_C) == C


def test_a_stop_whose_parcel_they_have_unwrapped_stays_open():
    assert Journey((A, B, NEW, C, D)).next(AT_C.unwrapping(BALL)) == C


def test_a_stop_that_is_removed_or_renamed_moves_nobody():
    assert Journey((A, C, D)).next(AT_C) == C and Journey((A, C, D)).stop("b", AT_C) is None
    renamed = stop("bee", ICE, formerly=("b",))
    path = Journey((A, renamed, C, D))
    assert path.next(AT_C) == C and AT_C.has_finished(renamed) and path.stop("b", AT_C) == renamed


def test_the_surprise_follows_the_last_stop_and_stays_when_the_path_grows():
    done = AT_C.after("d", won=False)
    assert PATH.next(done).name == SURPRISE and PATH.offers_surprise(done)
    longer = Journey((*PATH.stops, NEW))
    assert longer.next(done) == NEW and longer.offers_surprise(done.after_surprise())


def test_a_parcel_holds_its_idea_or_toy_until_it_is_unwrapped():
    assert AT_C.wrapped_at(B) == ICE and (PATH.ideas("mole", AT_C), PATH.toys(AT_C)) == ((), ())
    both = AT_C.unwrapping(ICE).unwrapping(BALL)
    assert not both.wrapped_at(B)
    assert (PATH.ideas("mole", both), PATH.toys(both)) == (("ice",), (BALL,))


def test_three_wins_and_a_loss_leave_the_step_where_it_was_and_no_run_takes_it_too_far():
    progress = Progress()
    for won in True, True, False, True:
        progress = progress.stepped("mole", won)
    assert progress.steps == {"mole": 0}
    for _loss in range(20):
        progress = progress.stepped("mole", won=False)
    assert progress.steps == {"mole": STEPS[0]}
