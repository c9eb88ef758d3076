from threadpoolctl import threadpool_info, threadpool_limits

from art.products.loop.blas import blas_on_one_thread


def threads():
    return {one["num_threads"] for one in threadpool_info() if one["user_api"] == "blas"}


def test_films_that_overlap_give_the_caller_its_threads_back():
    with threadpool_limits(2, "blas"):
        before, first, second = threads(), blas_on_one_thread(), blas_on_one_thread()
        first.__enter__(), second.__enter__()
        first.__exit__(None, None, None)
        assert threads() <= {1}
        second.__exit__(None, None, None)
        assert threads() == before
